import { locale, tc } from "../i18n/index.js";

const DECIMAL_MARK = (0.5).toLocaleString(locale)[1];
const ORDINALS = new Intl.PluralRules(locale, { type: "ordinal" });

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
  return `${formatClock(ms)}${DECIMAL_MARK}${Math.floor(ms / 100) % 10}`;
}

/**
 * A length of time in words: "45 seconds", "15 minutes", "2 hours".
 * @param {number} seconds
 */
export function formatSpan(seconds) {
  /** @param {number} count @param {string} unit */
  const of = (count, unit) =>
    // Intl puts a space before a Japanese unit, which a Japanese sentence does not.
    formatNumber(count, { style: "unit", unit, unitDisplay: "long" }).replace(
      / (?=\p{sc=Han})/u,
      "",
    );
  if (seconds === 0 || seconds % 60) return of(seconds, "second");
  return seconds % 3600 ? of(seconds / 60, "minute") : of(seconds / 3600, "hour");
}

/**
 * A quantity: "1,500", or "45%" for 0.45 with `{ style: "percent" }`. Not for a deal's number.
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export const formatNumber = (number, options) => number.toLocaleString(locale, options);

/**
 * "Ann, Bo and Cy", or with "disjunction", "Ann, Bo or Cy".
 * @param {string[]} items
 * @param {Intl.ListFormatType} [type]
 */
export function formatList(items, type = "conjunction") {
  return listFormat(type).format(items);
}

/**
 * As `formatList`, for nodes. The result can be a value for `rich`.
 * @param {(Node | string)[]} items
 * @param {Intl.ListFormatType} [type]
 */
export function richList(items, type = "conjunction") {
  const parts = listFormat(type).formatToParts(items.map((_, index) => `${index}`));
  return parts.map((part) => (part.type === "element" ? items[+part.value] : part.value));
}

/**
 * Joins whole sentences, leaving out any that are false. Japanese puts no space after its "。".
 * @param {...(string | false)} all
 */
export function sentences(...all) {
  return all.filter(Boolean).join(" ").replaceAll("。 ", "。");
}

/** Our English is British, and has no comma before "and". @param {Intl.ListFormatType} type */
function listFormat(type) {
  return new Intl.ListFormat(locale.startsWith("en") ? "en-GB" : locale, { type });
}

/**
 * "1st", "12th", "23rd".
 * @param {number} place
 */
export function ordinal(place) {
  const n = { n: place };
  // A language is asked only for the categories that it has, and most have only "other".
  return {
    zero: tc("ordinal: zero", "{n}th", n),
    one: tc("ordinal: one", "{n}st", n),
    two: tc("ordinal: two", "{n}nd", n),
    few: tc("ordinal: few", "{n}rd", n),
    many: tc("ordinal: many", "{n}th", n),
    other: tc("ordinal: other", "{n}th", n),
  }[ORDINALS.select(place)];
}
