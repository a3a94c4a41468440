import { locale, t } from "../i18n/index.js";

/**
 * "31 Jan 2027", as the reader writes it.
 * @param {number} at
 */
export const formatDate = (at) => new Date(at).toLocaleDateString(locale, { dateStyle: "medium" });

/**
 * "19:30", as the reader writes it.
 * @param {number} at
 */
export const formatTimeOfDay = (at) =>
  new Date(at).toLocaleTimeString(locale, { timeStyle: "short" });

/**
 * "31 Jan 2027, 19:30", as the reader writes it.
 * @param {number} at
 */
export const formatMoment = (at) =>
  new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/**
 * "Sunday 31 Jan, 19:30 CET": a moment by the reader's clock, which it names.
 * @param {number} at
 */
export const formatDeadline = (at) =>
  new Date(at).toLocaleString(locale, {
    weekday: "long",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

/**
 * One of the server's days, which is the same day wherever it is read.
 * @param {string} day As "2027-01-31".
 * @param {"medium" | "full"} [dateStyle]
 */
export const formatDay = (day, dateStyle = "medium") =>
  new Date(day).toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });

/**
 * A midnight of the server's by the reader's clock, and whose midnight it is if they differ.
 * @param {number} at
 * @param {string} timeZone The server's.
 */
export function formatReset(at, timeZone) {
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = { weekday: "long", hour: "numeric", minute: "2-digit" };
  const here = new Date(at).toLocaleString(locale, parts);
  const there = new Date(at).toLocaleString(locale, { ...parts, timeZone });
  const zone = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: "short" })
    .formatToParts(at)
    .find(({ type }) => type === "timeZoneName");
  return here === there
    ? here
    : t("{time} (midnight {zone})", { time: here, zone: zone?.value ?? timeZone });
}

/** "in 5 minutes", "in 30 hours" or "in 3 days". @param {number} ms */
export function formatFromNow(ms) {
  const words = new Intl.RelativeTimeFormat(locale);
  const minutes = Math.max(1, Math.round(ms / 60_000));
  if (minutes < 120) return words.format(minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 48 ? words.format(hours, "hour") : words.format(Math.round(hours / 24), "day");
}
