/** @import { Standing } from "../race/standings.js" */

/** Time to see the last cards go home before the board moves. */
const LINGER_MS = 3_000;

/**
 * The order of a race's boards: those still racing, then those who are done. Each group keeps its
 * starting order, whoever leads, so that an eye or a finger can follow one board.
 */
export class RunningOrder {
  /** When each board moves back, or null while its racer plays. @type {Map<string, number | null>} */
  #movesAt = new Map();

  /** @param {Standing[]} standings In starting order. @param {number} now */
  arrange(standings, now) {
    for (const { player, outcome } of standings) {
      const known = this.#movesAt.get(player);
      const due = known === undefined ? now : (known ?? now + LINGER_MS);
      this.#movesAt.set(player, outcome ? due : null);
    }
    /** @param {Standing} racer */
    const back = ({ player }) => Number((this.#movesAt.get(player) ?? Infinity) <= now);
    return [...standings].sort((a, b) => back(a) - back(b));
  }
}
