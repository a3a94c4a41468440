/** @import { Standing } from "../race/standings.js" */

/** How long someone else must have been ahead, without a break, before the view moves on. */
const CHALLENGE_MS = 4_000;

/** Whom to follow: the best placed of those still racing, without chasing every change of lead. */
export class Leader {
  /** @type {string | null} */
  #followed = null;
  /** @type {number | null} */
  #behindSince = null;

  /**
   * @param {Standing[]} standings
   * @param {number} now
   * @returns {string | null} A player's id.
   */
  choose(standings, now) {
    const racing = standings.filter(({ outcome }) => !outcome);
    const field = racing.length ? racing : standings;
    const [best] = [...field].sort((a, b) => a.place - b.place);
    const followed = standings.find(({ player }) => player === this.#followed);
    const behind = followed && (!field.includes(followed) || followed.place > best.place);
    this.#behindSince = behind ? (this.#behindSince ?? now) : null;
    if (!followed || now - (this.#behindSince ?? now) >= CHALLENGE_MS) {
      this.#followed = best?.player ?? null;
      this.#behindSince = null;
    }
    return this.#followed;
  }
}
