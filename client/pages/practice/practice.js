import { gameChoice } from "../../games/catalogue.js";
import { loadGame } from "../../games/index.js";
import { t } from "../../i18n/index.js";
import { guideAddress } from "../../lesson/summaries.js";
import { openReview } from "../../replay/review.js";
import { setting } from "../../table/menu.js";
import { Play } from "../../table/play.js";
import { ICONS, enable } from "../../table/tools.js";
import { confirm } from "../../ui/dialog.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { shareLink } from "../../ui/share.js";
import { pageTitle } from "../../ui/site.js";
import { Stored } from "../../ui/storage.js";
import { report } from "../../ui/toast.js";
import { addressOf, raceAddressOf } from "./address.js";
import { Advice } from "./advice.js";
import { Attempt } from "./attempt.js";
import { askForDeal, askForGame, showOutcome, showStatistics } from "./dialogs.js";
import { drawDeal, isLost } from "./drawing.js";
import { labelOf } from "./label.js";
import { openLearning } from "./learning.js";
import { recordLoss, recordWin } from "./records.js";
import { askForBoard, offerText } from "./text.js";

/** @import { Action, Variant } from "../../games/index.js" */
/** @import { Line } from "../../replay/line.js" */
/** @import { RulesChoice, Start } from "./attempt.js" */

/** The cards have the table to themselves for this long after a win. */
const CELEBRATION_MS = 1500;

const STANDARD = gameChoice();

/** @type {Stored<boolean>} */
const autoplay = new Stored("autoplay", { version: 1, valid: (on) => typeof on === "boolean" });

/** Playing alone: one attempt after another, each counted as it ends. */
export class Practice {
  play = new Play();
  /** Hears of each attempt that comes onto the table. @type {(variant: Variant) => void} */
  shown = () => {};
  /** @type {Attempt | null} */
  #attempt = null;
  #changing = false;
  /** @type {HTMLDialogElement | undefined} */
  #outcome;
  #needNumber;
  #needFaces;
  #hint;
  #prospects;
  #reviewItem;
  #learnItem;
  #autoplaySetting = setting(t("Autoplay safe cards"), autoplay.read() ?? true, (on) =>
    this.#setAutoplay(on),
  );

  constructor() {
    const { play } = this;
    /** @param {string} label @param {(start: Start) => unknown} run */
    const dealItem = (label, run) =>
      play.addMenuItem({ label, run: () => this.#attempt && run(this.#attempt.start) });
    play.rivals.hidden = true;
    play.label = t("Dealing…");
    const advice = new Advice(play, () => this.#attempt);
    this.#hint = play.addTool({ label: t("Hint"), icon: ICONS.hint, run: () => advice.hint() });
    play.addTool({ label: t("New deal"), icon: ICONS.deal, run: () => this.#newDeal() });
    this.#prospects = play.addMenuItem({
      label: t("Can this still be won?"),
      run: () => advice.prospects(),
    });
    this.#reviewItem = play.addMenuItem({
      label: t("Review this game"),
      run: () => this.#review(),
    });
    this.#learnItem = play.addMenuItem({ label: t("Learn from it"), run: () => this.#learn() });
    play.addMenuItem({
      label: t("Choose a game"),
      run: () => askForGame(this.#rules, (rules) => report(this.#choose(rules, null))),
    });
    play.addMenuItem({
      label: t("Choose a deal"),
      run: () => askForDeal(this.#rules, (rules, deal) => report(this.#choose(rules, deal))),
    });
    play.addMenuItem({ label: t("Solo streak"), run: () => this.#offerStreak() });
    play.addMenuItem({ label: t("Statistics"), run: () => showStatistics(this.#rules) });
    this.#needNumber = [
      dealItem(t("Share this deal"), (start) =>
        shareLink(
          addressOf(start),
          t("{game} deal {deal}", { game: rulesTitle(start.rules), deal: `${start.deal}` }),
        ),
      ),
      dealItem(t("Race friends on this deal"), (start) => location.assign(raceAddressOf(start))),
    ];
    // The text formats have no way to write a card that is face down.
    this.#needFaces = [
      play.addMenuItem({
        label: t("Paste a board"),
        run: () => askForBoard(this.#rules, (attempt) => this.#begin(() => attempt)),
      }),
      play.addMenuItem({
        label: t("Copy as text"),
        run: () => this.#attempt && offerText(this.#attempt),
      }),
    ];
    play.addMenuItem({
      label: t("How to play"),
      run: () => location.assign(guideAddress(this.#rules)),
    });
    play.addSetting(this.#autoplaySetting);

    play.addEventListener("action", (event) =>
      this.#acted(/** @type {CustomEvent<Action>} */ (event).detail),
    );
    play.addEventListener("give-up", () => this.#finish());
    document.addEventListener("visibilitychange", () => {
      this.#attempt?.keepTime();
      if (document.hidden && this.#attempt?.underway) this.#attempt.save();
    });
    addEventListener("storage", () => report(this.#followOtherTab()));
  }

  /**
   * Takes up the unfinished attempt, unless another attempt, another deal or other rules are asked for.
   * Throws if a game cannot be fetched.
   * @param {Attempt | {rules: RulesChoice | null, deal: number | null}} asked
   */
  async open(asked) {
    const unfinished = await Attempt.resume();
    if (asked instanceof Attempt) {
      if (unfinished?.underway) this.#show(unfinished);
      await this.#begin(() => asked);
      return;
    }
    const { rules, deal } = asked;
    const { start } = unfinished ?? {};
    const wanted =
      start && (!rules || same(rules, start.rules)) && (deal ?? start.deal) === start.deal;
    if (unfinished && (wanted || unfinished.underway)) this.#show(unfinished);
    if (!wanted) await this.#choose(rules ?? STANDARD, deal);
  }

  /**
   * Starts another attempt, once the player agrees to lose whatever is underway.
   * @param {() => Attempt | Promise<Attempt>} find
   * @returns {Promise<boolean>} Whether it started.
   */
  async #begin(find) {
    if (this.#changing) return false;
    this.#changing = true;
    try {
      if (this.#attempt?.underway && !(await confirmLoss(this.#attempt))) return false;
      const next = await find();
      if (this.#attempt?.underway && this.#attempt.counts) recordLoss(this.#rules);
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
    let warning = "";
    const started = await this.#begin(async () => {
      if (deal !== null) return Attempt.at({ rules, deal });
      const [drawn] = await Promise.all([drawDeal(rules), loadGame(rules.variant)]);
      warning = drawn.warning ?? "";
      return new Attempt({ start: drawn.start });
    });
    if (started && warning) this.play.tell(warning);
  }

  /** @param {Attempt} attempt */
  #show(attempt) {
    const { play } = this;
    const { start, game } = (this.#attempt = attempt);
    const { hidden, autoplays } = game.type.variant;
    const title = labelOf(start);
    game.autoplay = autoplay.read() ?? true;
    play.load(game);
    this.#showEnding();
    this.#outcome?.close();
    play.label = labelOf(start, start.winnable === false && hidden ? "unproved" : null);
    play.giveUpWarning = attempt.counts
      ? t("It counts as a loss, and ends your streak.")
      : t("You will not be able to play on.");
    play.clock = () => attempt.elapsedMs;
    play.announce(title);
    for (const item of this.#needNumber) item.hidden = start.deal === null;
    for (const item of this.#needFaces) item.hidden = hidden;
    this.#autoplaySetting.hidden = !autoplays;
    document.title = pageTitle(title);
    history.replaceState(null, "", addressOf(start));
    this.shown(game.type.variant);
    isLost(start).then((lost) => {
      if (!lost || attempt !== this.#attempt) return;
      play.label = labelOf(start, "lost");
      play.tell(t("This deal cannot be won. You are welcome to try."));
    });
  }

  /** Offers what suits a game that is over, or one that is not. */
  #showEnding() {
    const over = Boolean(this.#attempt?.over);
    this.play.locked = this.#prospects.hidden = over;
    this.#reviewItem.hidden = !over || Boolean(this.#attempt?.game.won);
    this.#learnItem.hidden = !over;
    enable(this.#hint, !over);
  }

  #review() {
    const attempt = this.#attempt;
    if (!attempt) return;
    attempt.noteHelp();
    openReview(t("Review"), attempt.line, (line) => this.#takeOver(line));
  }

  #offerStreak() {
    report(import("../../streaks/offer.js").then(({ offerStreak }) => offerStreak(this.#rules)));
  }

  #learn() {
    if (this.#attempt) openLearning(this.#attempt, (line) => this.#takeOver(line));
  }

  /** @param {Line} line */
  async #takeOver(line) {
    const next = await Attempt.takeOver(line);
    next.helped = true;
    this.#begin(() => next);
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
    this.#showEnding();
    let bestTime = false;
    if (game.won) {
      const marks = { ms: attempt.elapsedMs, moves: game.moves };
      bestTime = attempt.counts && recordWin(start.rules, attempt.helped ? null : marks);
      await this.play.table.settled();
      await new Promise((resolve) => setTimeout(resolve, CELEBRATION_MS));
    } else if (attempt.counts) recordLoss(start.rules);
    if (attempt !== this.#attempt) return;
    this.#outcome = showOutcome(attempt, {
      bestTime,
      review: () => this.#review(),
      learn: () => this.#learn(),
      again: () => this.#begin(() => new Attempt({ start, helped: attempt.helped })),
      next: () => this.#newDeal(),
      streak: () => this.#offerStreak(),
    });
  }

  /** @param {boolean} on */
  #setAutoplay(on) {
    autoplay.write(on);
    if (this.#attempt) this.#attempt.game.autoplay = on;
  }

  /** A browser has one attempt, so that no tab overwrites another's moves or counts a game twice. */
  async #followOtherTab() {
    const [theirs, mine] = [await Attempt.resume(), this.#attempt];
    if (!mine) return;
    if (theirs) {
      const inStep =
        !mine.over &&
        theirs.elapsedMs <= mine.elapsedMs &&
        theirs.helped === mine.helped &&
        same(mine.start, theirs.start) &&
        same(mine.game.actions, theirs.game.actions);
      if (!inStep) this.#show(theirs);
    } else if (mine.underway) {
      mine.end();
      this.#showEnding();
      this.play.tell(t("This game has ended in another tab."));
    }
  }
}

/** @param {object} a @param {object} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Attempt} attempt */
const confirmLoss = ({ counts }) =>
  confirm({
    title: t("Start another deal?"),
    message: counts
      ? t("The game that you are playing will count as a loss.")
      : t("The game that you are playing will not be kept."),
    action: t("Start another"),
    cancel: t("Keep playing"),
  });
