/** @import { Standing } from "../race/standings.js" */

/** Time to see the last cards go home before the board leaves. */
const LINGER_MS = 3_000;

/**
 * Chooses whose boards are worth watching. They keep their starting order, whoever leads, so that
 * an eye or a finger can follow one.
 */
export class StillPlaying {
  /** When each board leaves, or null while its racer plays. @type {Map<string, number | null>} */
  #leavesAt = new Map();

  /** @param {Standing[]} standings In starting order. @param {number} now */
  among(standings, now) {
    for (const { player, outcome } of standings) {
      const known = this.#leavesAt.get(player);
      const due = known === undefined ? now : (known ?? now + LINGER_MS);
      this.#leavesAt.set(player, outcome ? due : null);
    }
    return standings.filter(({ player }) => (this.#leavesAt.get(player) ?? Infinity) > now);
  }
}
