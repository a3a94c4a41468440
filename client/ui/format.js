/**
 * A clock's reading: "0:07", "12:40", "1:02:03".
 * @param {number} ms
 */
export function formatClock(ms) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const [h, m, s] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return h ? `${h}:${pad(m)}:${pad(s)}` : `${m}:${pad(s)}`;
}

/**
 * A finishing time, to the tenth that may decide a race: "2:31.4".
 * @param {number} ms
 */
export function formatTime(ms) {
  return `${formatClock(ms)}.${Math.floor(ms / 100) % 10}`;
}

/**
 * A length of time in words: "45 seconds", "15 minutes", "2 hours".
 * @param {number} seconds
 */
export function formatSpan(seconds) {
  if (seconds === 0 || seconds % 60) return plural(seconds, "second");
  return seconds % 3600 ? plural(seconds / 60, "minute") : plural(seconds / 3600, "hour");
}

/**
 * "1 move", "2 moves".
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * "1st", "12th", "23rd".
 * @param {number} place
 */
export function ordinal(place) {
  const teen = Math.floor(place / 10) % 10 === 1;
  return place + ((!teen && ["th", "st", "nd", "rd"][place % 10]) || "th");
}

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
