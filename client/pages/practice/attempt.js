import { loadGame, loadedGame, variantOf } from "../../games/index.js";
import { t } from "../../i18n/index.js";
import { hadHelpWith, noteHelpWith } from "../../replay/helped-deals.js";
import { lineOf, onTheWire } from "../../replay/line.js";
import { Timeline, applyStep } from "../../replay/timeline.js";
import { DECK } from "../../rules/index.js";
import { Stored } from "../../ui/storage.js";

/** @import { Action } from "../../games/index.js" */
/** @import { Handover } from "../../replay/handover.js" */
/** @import { Board } from "../../rules/index.js" */

/** @typedef {{variant: string, cells: number}} RulesChoice */

/**
 * @typedef {object} Start What an attempt is at: a numbered deal, or any other position.
 * @property {RulesChoice} rules
 * @property {number | null} deal
 * @property {Pick<Board, "columns" | "cells">} [position] Where there is no number.
 * @property {boolean} [winnable] For a drawn deal, whether that is known.
 * @property {string} [difficulty] If it was drawn for one.
 */

/**
 * @typedef {Action & {autoplay: boolean, at?: number}} Step Autoplay can be switched at any move.
 *   `at` is the clock's reading. A step has none if it was handed over, or the first release saved it.
 */

/**
 * @typedef {object} Saved
 * @property {Start} start
 * @property {Step[]} steps
 * @property {number} elapsedMs
 * @property {number} [inherited] How many of the steps were handed over rather than played here.
 * @property {boolean} [helped] By the solver or by moves handed over, in this attempt or an earlier one.
 */

/** @type {Stored<Saved>} */
const saved = new Stored("practice", {
  version: 1,
  valid: (value) => value.elapsedMs >= 0 && Boolean(variantOf(value.start.rules.variant)),
});

/** One go at a deal. Its clock starts at the first move, and runs while the page is in view. */
export class Attempt {
  over = false;
  #steps;
  #inherited;
  #bankedMs;
  /** @type {number | null} */
  #runningSince = null;

  /**
   * Throws if the start or a step is impossible. Its game must be loaded.
   * @param {Pick<Saved, "start"> & Partial<Saved>} from
   */
  constructor({ start, steps = [], elapsedMs = 0, inherited = 0, helped = false }) {
    this.start = start;
    this.helped = helped || hadHelpWith({ ...start.rules, deal: start.deal });
    this.#inherited = inherited;
    this.game = gameAt(start);
    this.#steps = steps;
    this.#bankedMs = Number(elapsedMs);
    for (const step of steps) applyStep(this.game, step);
    this.keepTime();
  }

  /** Begins a deal, and fetches its game if need be. @param {Start} start */
  static async at(start) {
    await loadGame(start.rules.variant);
    return new Attempt({ start });
  }

  /** The attempt that this browser left unfinished, if any. Throws if its game cannot be fetched. */
  static async resume() {
    await loadGame(saved.read()?.start.rules.variant);
    // Another tab may have played on meanwhile.
    const found = saved.read();
    try {
      const attempt = found && new Attempt(found);
      return attempt?.game.won ? null : attempt;
    } catch {
      return null;
    }
  }

  /** Carries on a game from elsewhere. Throws if it is impossible. @param {Handover} game */
  static async takeOver({ variant, cells, autoplay, deal, opening, moves }) {
    await loadGame(variant, cells);
    const position = { columns: opening?.columns ?? [], cells: opening?.cells ?? [] };
    const start = { rules: { variant, cells }, deal, ...(deal === null && { position }) };
    /** @type {Step[]} */
    const steps = moves.map((move) => ({ type: "move", ...onTheWire(move), autoplay }));
    // A won game comes with its last move still to make.
    if (new Attempt({ start, steps }).game.won) {
      if (!steps.length) throw new RangeError(t("All 52 cards of that board are home already."));
      steps.splice(steps.findLastIndex(isOwn));
    }
    return new Attempt({ start, steps, inherited: steps.length, helped: steps.length > 0 });
  }

  get line() {
    return lineOf(this.game, this.start.deal);
  }

  /** Whether the statistics count it. A pasted board may be as easy or as hopeless as one likes. */
  get counts() {
    return this.start.deal !== null;
  }

  /** Whether leaving it now would be giving up. */
  get underway() {
    return this.#steps.findLastIndex(isOwn) >= this.#inherited && !this.over;
  }

  get elapsedMs() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#bankedMs + running);
  }

  /** Gives the part of the game that was timed. */
  timeline() {
    const untimed = this.#steps.findLastIndex(({ at }) => at === undefined) + 1;
    const steps = this.#steps.slice(untimed).map(({ at = 0, ...step }) => ({ ...step, at }));
    const begin = () => {
      const game = gameAt(this.start);
      for (const step of this.#steps.slice(0, untimed)) applyStep(game, step);
      return game;
    };
    const endsAt = this.elapsedMs;
    return new Timeline(begin, steps, { startsAt: steps[0]?.at ?? endsAt, endsAt });
  }

  /** @param {Action} action One that has just been applied to the game. */
  note(action) {
    this.#steps.push({ ...action, autoplay: this.game.autoplay, at: this.elapsedMs });
    this.keepTime();
    // With the moves that autoplay is about to add, or another tab would make them too.
    queueMicrotask(() => this.save());
  }

  noteHelp() {
    this.helped = true;
    this.save();
  }

  end() {
    this.over = true;
    this.keepTime();
    saved.write(null);
  }

  /** Starts or stops the clock, as things now stand. */
  keepTime() {
    this.#bankedMs = this.elapsedMs;
    this.#runningSince = this.underway && !document.hidden ? performance.now() : null;
  }

  save() {
    const { over, start, elapsedMs, helped } = this;
    if (helped) noteHelpWith({ ...start.rules, deal: start.deal });
    if (!over)
      saved.write({ start, steps: this.#steps, elapsedMs, inherited: this.#inherited, helped });
  }
}

/** Whether the player took a step, rather than autoplay. @param {Step} step */
const isOwn = (step) => !("auto" in step && step.auto);

/** @param {Start} start */
function gameAt({ rules: { variant, cells }, deal, position }) {
  const type = loadedGame(variant, cells);
  if (!position || type.variant.hidden) return type.start(Number(deal));
  const game = type.follow(position);
  const cards = game.board.stacks.flatMap((stack) => stack.cards);
  if (cards.length !== DECK.length || !DECK.every((card) => cards.includes(card))) {
    throw new RangeError(t("A position has each of the 52 cards once."));
  }
  return game;
}
