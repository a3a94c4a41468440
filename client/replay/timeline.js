/** @import { Action, Game, Position } from "../games/index.js" */

/** @typedef {{at: number, board: Position, moves: number, progress: number}} Moment */
/** @typedef {Action & {at: number, autoplay?: boolean}} TimedStep Only practice switches autoplay. */

/** @param {number} at @param {Game} game @returns {Moment} */
const momentOf = (at, { board, moves, progress }) => ({ at, board, moves, progress });

/** @param {Game} game @param {Action & {autoplay?: boolean}} step */
export function applyStep(game, step) {
  game.autoplay = step.autoplay ?? game.autoplay;
  game.apply(step);
}

/** What one player did, and when: in a race or in practice. Times are in milliseconds. */
export class Timeline {
  #begin;
  #steps;

  /**
   * @param {() => Game} begin Makes the game as it was before the steps.
   * @param {TimedStep[]} steps
   * @param {{startsAt?: number, endsAt?: number}} clock When the player's cards came, and when their
   *   game ended, which may be long after their last move.
   */
  constructor(begin, steps, { startsAt = 0, endsAt = 0 }) {
    this.#begin = begin;
    this.#steps = steps;
    const game = begin();
    /** The opening, then each step. @type {Moment[]} */
    this.moments = [momentOf(startsAt, game)];
    for (const step of steps) {
      applyStep(game, step);
      // Moves that arrived together still need a time each, to be stepped through.
      const at = Math.max(step.at, this.last.at + 1);
      this.moments.push(momentOf(at, game));
    }
    this.endsAt = Math.max(this.last.at, endsAt);
  }

  get last() {
    return this.moments[this.moments.length - 1];
  }

  /** The times at which something happens. */
  get stops() {
    return [...this.moments.map(({ at }) => at), this.endsAt];
  }

  /** @param {number} time */
  momentAt(time) {
    return this.moments[this.#stepsBy(time)];
  }

  /** @param {number} time */
  gameAt(time) {
    const game = this.#begin();
    for (const step of this.#steps.slice(0, this.#stepsBy(time))) applyStep(game, step);
    return game;
  }

  /** @param {number} time */
  #stepsBy(time) {
    return Math.max(
      0,
      this.moments.findLastIndex(({ at }) => at <= time),
    );
  }
}
