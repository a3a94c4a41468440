import { loadedGame } from "../../games/index.js";
import { cellsOf } from "../../net/games.js";

/** @import { RaceReport, Result } from "../../net/protocol.js" */
/** @import { Game, Position } from "../../games/index.js" */

/** @typedef {{at: number, board: Position, moves: number, progress: number}} Moment */

/** @param {number} at @param {Game} game @returns {Moment} */
const momentOf = (at, { board, moves, progress }) => ({ at, board, moves, progress });

/** What one racer did, and when. The race's game must have been loaded. */
export class Replay {
  #report;
  #steps;

  /** @param {RaceReport} report @param {Result} result @param {number} index Among the replays. */
  constructor(report, result, index) {
    this.#report = report;
    this.index = index;
    // A race from before emblems has them by place.
    this.result = { ...result, emblem: result.emblem ?? index };
    this.#steps = report.played
      .filter(({ player }) => player === this.result.player)
      .sort((a, b) => a.n - b.n);
    const game = this.#gameAfter(0);
    /** The deal, then each step. @type {Moment[]} */
    this.moments = [momentOf(0, game)];
    for (const step of this.#steps) {
      game.apply(step);
      // Moves that arrived together still need a time each, to be stepped through.
      const at = Math.max(step.at, this.last.at + 1);
      this.moments.push(momentOf(at, game));
    }
  }

  get last() {
    return this.moments[this.moments.length - 1];
  }

  /** When the race ended for this racer, which may be long after their last move. */
  get endsAt() {
    return Math.max(this.last.at, this.result.ended_ms ?? 0);
  }

  /** @param {number} time */
  momentAt(time) {
    return this.moments[this.#stepsBy(time)];
  }

  /** @param {number} time */
  gameAt(time) {
    return this.#gameAfter(this.#stepsBy(time));
  }

  /** @param {number} time */
  #stepsBy(time) {
    return this.moments.findLastIndex(({ at }) => at <= time);
  }

  /** @param {number} steps */
  #gameAfter(steps) {
    const { variant, autoplay } = this.#report.settings;
    const cells = cellsOf(this.#report.settings, this.result);
    const game = loadedGame(variant, cells).start(this.#report.deal, { autoplay });
    for (const step of this.#steps.slice(0, steps)) game.apply(step);
    return game;
  }
}
