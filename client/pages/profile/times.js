// Which of a player's races say how fast they are, and the means of those times.

/** @import { RaceLine } from "./career.js" */

/** @typedef {RaceLine & {time_ms: number}} Timed */

/**
 * Picks one game's fair races on drawn deals, and splits them by whether they were finished.
 * @param {RaceLine[]} lines The latest first.
 * @param {{variant: string, cells: number}} game
 * @returns {{timed: Timed[], unfinished: number}} The times come oldest first.
 */
export function timesIn(lines, { variant, cells }) {
  const fair = lines.filter(
    (line) =>
      line.variant === variant &&
      line.cells === cells &&
      line.counts === "all" &&
      !(line.voided || line.excused || line.too_fast),
  );
  const timed = /** @type {Timed[]} */ (fair.filter(({ time_ms }) => time_ms !== null));
  return { timed: timed.reverse(), unfinished: fair.length - timed.length };
}

/** The mean of the last so many, or null if there are fewer. @param {number[]} times @param {number} count */
export function meanOfLast(times, count) {
  if (times.length < count) return null;
  return Math.round(times.slice(-count).reduce((sum, time) => sum + time) / count);
}
