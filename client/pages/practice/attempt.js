import { t } from "../../i18n/index.js";
import { hadHelpWith, noteHelpWith } from "../../replay/helped-deals.js";
import { lineOf } from "../../replay/line.js";
import { DECK, Game, boardFrom, deal, rulesOf } from "../../rules/index.js";
import { Stored } from "../../ui/storage.js";

/** @import { Handover } from "../../replay/handover.js" */
/** @import { Action, Board } from "../../rules/index.js" */

/** @typedef {{variant: string, cells: number}} RulesChoice */

/**
 * @typedef {object} Start What an attempt is at: a numbered deal, or any other position.
 * @property {RulesChoice} rules
 * @property {number | null} deal
 * @property {Pick<Board, "columns" | "cells">} [position] Where there is no number.
 * @property {boolean} [winnable] True if that was known when the deal was drawn.
 * @property {string} [difficulty] If it was drawn for one.
 */

/** @typedef {Action & {autoplay: boolean}} Step Autoplay can be switched at any move. */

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
  valid: (value) => value.elapsedMs >= 0 && !new Attempt(value).game.won,
});

/** One go at a deal. Its clock starts at the first move, and runs while the page is in view. */
export class Attempt {
  over = false;
  #steps;
  #inherited;
  #bankedMs;
  /** @type {number | null} */
  #runningSince = null;

  /** Throws if the start or a step is impossible. @param {Pick<Saved, "start"> & Partial<Saved>} from */
  constructor({ start, steps = [], elapsedMs = 0, inherited = 0, helped = false }) {
    this.start = start;
    this.helped = helped || hadHelpWith({ ...start.rules, deal: start.deal });
    this.#inherited = inherited;
    this.game = new Game(openingOf(start));
    this.#steps = steps;
    this.#bankedMs = Number(elapsedMs);
    for (const step of steps) {
      this.game.autoplay = step.autoplay;
      this.game.apply(step);
    }
    this.keepTime();
  }

  /** The attempt that this browser left unfinished, if any. */
  static resume() {
    const found = saved.read();
    return found && new Attempt(found);
  }

  /** Carries on a game from elsewhere. Throws if it is impossible. @param {Handover} game */
  static takeOver({ variant, cells, autoplay, deal, opening, moves }) {
    const position = { columns: opening.columns, cells: opening.cells };
    const start = { rules: { variant, cells }, deal, ...(deal === null && { position }) };
    /** @type {Step[]} */
    const steps = moves.map(({ from, to, count }) => ({ type: "move", from, to, count, autoplay }));
    // A won game comes with its last move still to make.
    if (new Attempt({ start, steps }).game.won && !steps.pop()) {
      throw new RangeError(t("All 52 cards of that board are home already."));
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
    return this.#steps.length > this.#inherited && !this.over;
  }

  get elapsedMs() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#bankedMs + running);
  }

  /** @param {Action} action One that has just been applied to the game. */
  note(action) {
    this.#steps.push({ ...action, autoplay: this.game.autoplay });
    this.keepTime();
    this.save();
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

/** @param {Start} start */
function openingOf({ rules: { variant, cells }, deal: number, position }) {
  const rules = rulesOf(variant, cells);
  if (!position) return deal(Number(number), rules);
  const board = boardFrom(position, rules);
  const cards = [...board.columns.flat(), ...board.cells.filter(Boolean)];
  const distinct = DECK.filter((card) => cards.includes(card)).length;
  if (distinct !== cards.length || distinct + board.home !== DECK.length) {
    throw new RangeError(t("A position has each of the 52 cards once."));
  }
  return board;
}
