import { Stored } from "../../ui/storage.js";

/** @typedef {{time: number, speed: number, players: string[]}} Bookmark Where a replay stood. */

/**
 * Notes where a race's replay stands whenever the page is left.
 * @param {string} race
 * @param {() => Bookmark} current
 * @returns {Bookmark | null} The last note, if the reader has come back by Back or Forward.
 */
export function bookmark(race, current) {
  /** @type {Stored<Bookmark>} */
  const stored = new Stored(`replay:${race}`, {
    version: 1,
    valid: ({ time, speed, players }) => time >= 0 && speed > 0 && Array.isArray(players),
    perTab: true,
  });
  addEventListener("pagehide", () => stored.write(current()));
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return arrival?.type === "back_forward" ? stored.read() : null;
}
