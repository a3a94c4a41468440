/** @import { Snapshot } from "../net/protocol.js" */

/** @typedef {"lobby" | "countdown" | "race" | "results"} Stage */

/** From the end of a race: time to see the last cards go home, and to read the results. */
const BOARDS_STAY_MS = 2_000;
const RESULTS_STAY_MS = 20_000;

/**
 * What a page that nobody touches should show. It trails the room, which leaves its results as soon
 * as one racer asks for a rematch.
 */
export class Stages {
  /** @type {string | null} */
  #lastSeenLive = null;
  /** @type {number | null} */
  #endedAt = null;

  /** @param {Snapshot} state @param {number} now @returns {Stage} */
  choose({ room: { phase }, race, results_race }, now) {
    if (phase === "countdown") return "countdown";
    if (phase === "racing") {
      [this.#lastSeenLive, this.#endedAt] = [race?.id ?? null, null];
      return "race";
    }
    if (results_race && results_race === this.#lastSeenLive) this.#endedAt ??= now;
    const since = now - (this.#endedAt ?? -Infinity);
    if (race && since < BOARDS_STAY_MS) return "race";
    return phase === "results" || since < RESULTS_STAY_MS ? "results" : "lobby";
  }
}
