import { t, tn } from "../../i18n/index.js";
import { askHint, askReview, ownMoves } from "../../replay/line.js";

/** @import { Line, Review } from "../../replay/line.js" */
/** @import { Play } from "../../table/play.js" */
/** @import { Attempt } from "./attempt.js" */

const UNKNOWN = t("Unknown: the search did not settle whether this can be won.");
/** A hint that goes by the cards seen makes no search for a win. */
const NO_MOVE = t("No move is worth suggesting here. Try undoing some.");
/** A message fades, so a long search says again that it is at work. */
const REMINDER_MS = 3_500;

/** The solver's help with a game underway. An answer counts only if the board has not changed since. */
export class Advice {
  #play;
  #current;
  /** The question that awaits its answer. @type {{board: object, ask: Function} | null} */
  #open = null;

  /** @param {Play} play @param {() => Attempt | null} current */
  constructor(play, current) {
    this.#play = play;
    this.#current = current;
  }

  hint() {
    return this.#consult(askHint, ({ verdict, move }) => {
      if (move) this.#play.suggest(move);
      else if (verdict !== "unknown") this.#play.tell(t("There is no win from here."));
      else this.#play.tell(this.#current()?.game.type.variant.hidden ? NO_MOVE : UNKNOWN);
    });
  }

  prospects() {
    return this.#consult(askReview, (review, line) => this.#play.tell(prospectsOf(review, line)));
  }

  /**
   * @template {{verdict: string, move?: object | null}} Answer
   * @param {(line: Line) => Promise<Answer>} ask
   * @param {(answer: Answer, line: Line) => void} show
   */
  async #consult(ask, show) {
    const attempt = this.#current();
    if (!attempt || attempt.over) return;
    const { line, game } = attempt;
    if (this.#open?.board === game.board && this.#open.ask === ask) return;
    const question = (this.#open = { board: game.board, ask });
    this.#play.tell(t("Thinking…"));
    const stale = () =>
      attempt !== this.#current() || attempt.over || game.board !== question.board;
    const reminder = setInterval(() => {
      if (this.#open === question && !stale()) this.#play.tell(t("Still thinking…"));
    }, REMINDER_MS);
    const answer = await ask(line).catch((/** @type {Error} */ refusal) => refusal);
    clearInterval(reminder);
    if (this.#open !== question) return;
    this.#open = null;
    if (stale()) return;
    if (answer instanceof Error) return this.#play.tell(answer.message);
    if (answer.move || answer.verdict !== "unknown") attempt.noteHelp();
    show(answer, line);
  }
}

/** @param {Review} review @param {Line} line */
function prospectsOf({ verdict, lost_at, winnable_after }, line) {
  if (verdict === "winnable") return t("Yes, this can still be won.");
  if (verdict === "unknown") return UNKNOWN;
  if (lost_at === 0) return t("No. It could not be won from the start.");
  if (winnable_after === null) return t("No, not from here.");
  const back = ownMoves(line, line.moves.length) - ownMoves(line, winnable_after);
  return tn("No. Undo {n} move and it can.", "No. Undo {n} moves and it can.", back);
}
