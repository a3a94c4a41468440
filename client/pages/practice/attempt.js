import { DECK, Game, boardFrom, deal, rulesOf } from "../../rules/index.js";
import { Stored } from "../../ui/storage.js";

/** @import { Action, Board } from "../../rules/index.js" */

/** @typedef {{variant: string, cells: number}} RulesChoice */

/**
 * @typedef {object} Start What an attempt is at: a numbered deal, or any other position.
 * @property {RulesChoice} rules
 * @property {number | null} deal
 * @property {Pick<Board, "columns" | "cells">} [position] Where there is no number.
 */

/** @typedef {Action & {autoplay: boolean}} Step Autoplay can be switched at any move. */
/** @typedef {{start: Start, steps: Step[], elapsedMs: number}} Saved */

/** @type {Stored<Saved>} */
const saved = new Stored("practice", {
  version: 1,
  valid: (value) => value.elapsedMs >= 0 && !new Attempt(value).game.won,
});

/** One go at a deal. Its clock starts at the first move, and runs while the page is in view. */
export class Attempt {
  over = false;
  #steps;
  #bankedMs;
  /** @type {number | null} */
  #runningSince = null;

  /** Throws if the start or a step is impossible. @param {Pick<Saved, "start"> & Partial<Saved>} from */
  constructor({ start, steps = [], elapsedMs = 0 }) {
    this.start = start;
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

  /** Whether leaving it now would be giving up. */
  get underway() {
    return this.#steps.length > 0 && !this.over;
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
    if (!this.over)
      saved.write({ start: this.start, steps: this.#steps, elapsedMs: this.elapsedMs });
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
    throw new RangeError("A position has each of the 52 cards once.");
  }
  return board;
}
