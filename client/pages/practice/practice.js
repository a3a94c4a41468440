import { rulesOf } from "../../rules/index.js";
import { setting } from "../../table/menu.js";
import { Play } from "../../table/play.js";
import { ICONS } from "../../table/tools.js";
import { confirm } from "../../ui/dialog.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { shareLink } from "../../ui/share.js";
import { Stored } from "../../ui/storage.js";
import { addressOf, raceAddressOf } from "./address.js";
import { Attempt } from "./attempt.js";
import { askForDeal, showOutcome, showStatistics } from "./dialogs.js";
import { drawDeal, isLost } from "./drawing.js";
import { recordLoss, recordWin } from "./records.js";

/** @import { Action } from "../../rules/index.js" */
/** @import { RulesChoice, Start } from "./attempt.js" */

/** The cards have the table to themselves for this long after a win. */
const CELEBRATION_MS = 1500;

const STANDARD = { variant: rulesOf().variant.name, cells: rulesOf().cells };

/** @type {Stored<boolean>} */
const autoplay = new Stored("autoplay", { version: 1, valid: (on) => typeof on === "boolean" });

/** Playing alone: one attempt after another, each counted as it ends. */
export class Practice {
  play = new Play();
  /** @type {Attempt | null} */
  #attempt = null;
  #changing = false;
  #needNumber;

  constructor() {
    const { play } = this;
    /** @param {string} label @param {(start: Start) => unknown} run */
    const dealItem = (label, run) =>
      play.addMenuItem({ label, run: () => this.#attempt && run(this.#attempt.start) });
    play.rivals.hidden = true;
    play.label = "Dealing…";
    play.giveUpWarning = "It counts as a loss, and ends your streak.";
    play.addTool({ label: "New deal", icon: ICONS.deal, run: () => this.#newDeal() });
    play.addMenuItem({
      label: "Choose a deal",
      run: () => askForDeal(this.#rules, (rules, deal) => this.#choose(rules, deal)),
    });
    play.addMenuItem({ label: "Statistics", run: () => showStatistics(this.#rules) });
    this.#needNumber = [
      dealItem("Share this deal", (start) =>
        shareLink(addressOf(start), `FreeCell deal ${start.deal}`),
      ),
      dealItem("Race friends on this deal", (start) => location.assign(raceAddressOf(start))),
    ];
    play.addMenuItem({ label: "How to play", run: () => location.assign("how-to-play") });
    play.addSetting(
      setting("Autoplay safe cards", autoplay.read() ?? true, (on) => this.#setAutoplay(on)),
    );

    play.addEventListener("action", (event) =>
      this.#acted(/** @type {CustomEvent<Action>} */ (event).detail),
    );
    play.addEventListener("give-up", () => this.#finish());
    document.addEventListener("visibilitychange", () => {
      this.#attempt?.keepTime();
      if (document.hidden && this.#attempt?.underway) this.#attempt.save();
    });
    addEventListener("storage", () => this.#followOtherTab());
  }

  /**
   * Takes up the unfinished attempt, unless another deal or other rules are asked for.
   * @param {{rules: RulesChoice | null, deal: number | null}} asked
   */
  open({ rules, deal }) {
    const unfinished = Attempt.resume();
    const { start } = unfinished ?? {};
    const wanted =
      start && (!rules || same(rules, start.rules)) && (deal ?? start.deal) === start.deal;
    if (unfinished && (wanted || unfinished.underway)) this.#show(unfinished);
    if (!wanted) this.#choose(rules ?? STANDARD, deal);
  }

  /**
   * Starts on a deal or a position, once the player agrees to lose whatever is underway.
   * @param {() => Start | Promise<Start>} find
   * @returns {Promise<boolean>} Whether it started.
   */
  async begin(find) {
    if (this.#changing) return false;
    this.#changing = true;
    try {
      if (this.#attempt?.underway && !(await confirmLoss())) return false;
      const next = new Attempt({ start: await find() });
      if (this.#attempt?.underway) recordLoss(this.#rules);
      next.save();
      this.#show(next);
      return true;
    } finally {
      this.#changing = false;
    }
  }

  get #rules() {
    return this.#attempt?.start.rules ?? STANDARD;
  }

  #newDeal() {
    return this.#choose(this.#rules, null);
  }

  /** @param {RulesChoice} rules @param {number | null} deal Null to draw one. */
  async #choose(rules, deal) {
    let warning = isLost({ rules, deal }) && "This deal cannot be won. You are welcome to try.";
    const started = await this.begin(async () => {
      if (deal !== null) return { rules, deal };
      const drawn = await drawDeal(rules);
      warning = !drawn.winnable && "With these rules, this deal may not be winnable.";
      return { rules, deal: drawn.deal };
    });
    if (started && warning) this.play.tell(warning);
  }

  /** @param {Attempt} attempt */
  #show(attempt) {
    const { play } = this;
    const { start, game } = (this.#attempt = attempt);
    const title = [
      start.deal === null ? "Your position" : `Deal ${start.deal}`,
      !same(start.rules, STANDARD) && rulesTitle(start.rules),
      isLost(start) && "cannot be won",
    ]
      .filter(Boolean)
      .join(" · ");
    game.autoplay = autoplay.read() ?? true;
    play.load(game);
    play.locked = false;
    play.label = title;
    play.clock = () => attempt.elapsedMs;
    play.announce(title);
    for (const item of this.#needNumber) item.hidden = start.deal === null;
    document.title = `${title} · FreeCell Race`;
    history.replaceState(null, "", addressOf(start));
  }

  /** @param {Action} action */
  #acted(action) {
    this.#attempt?.note(action);
    if (this.#attempt?.game.won) this.#finish();
  }

  async #finish() {
    const attempt = this.#attempt;
    if (!attempt || attempt.over) return;
    const { game, start } = attempt;
    attempt.end();
    this.play.locked = true;
    let bestTime = false;
    if (game.won) {
      bestTime = recordWin(start.rules, attempt.elapsedMs, game.moves);
      await this.play.table.settled();
      await new Promise((resolve) => setTimeout(resolve, CELEBRATION_MS));
    } else recordLoss(start.rules);
    if (attempt !== this.#attempt) return;
    showOutcome(attempt, {
      bestTime,
      again: () => this.begin(() => start),
      next: () => this.#newDeal(),
    });
  }

  /** @param {boolean} on */
  #setAutoplay(on) {
    autoplay.write(on);
    if (this.#attempt) this.#attempt.game.autoplay = on;
  }

  /** A browser has one attempt, so that no tab overwrites another's moves or counts a game twice. */
  #followOtherTab() {
    const [mine, theirs] = [this.#attempt, Attempt.resume()];
    if (!mine) return;
    if (theirs) {
      const inStep =
        !mine.over &&
        theirs.elapsedMs <= mine.elapsedMs &&
        same(mine.start, theirs.start) &&
        same(mine.game.actions, theirs.game.actions);
      if (!inStep) this.#show(theirs);
    } else if (mine.underway) {
      mine.end();
      this.play.locked = true;
      this.play.tell("This game has ended in another tab.");
    }
  }
}

/** @param {object} a @param {object} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const confirmLoss = () =>
  confirm({
    title: "Start another deal?",
    message: "The game that you are playing will count as a loss.",
    action: "Start another",
    cancel: "Keep playing",
  });
