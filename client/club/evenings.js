// What the club's page and its room both say and do about an evening.

import { locale, t } from "../i18n/index.js";
import { enterSeated } from "../net/entering.js";
import { identity } from "../net/identity.js";
import { formatClock } from "../ui/format.js";

const HOUR_MS = 3_600_000;
const RELATIVE = new Intl.RelativeTimeFormat(locale);

/**
 * "Thursday 4 March, 19:30", by the reader's clock or a zone's.
 * @param {number} at
 * @param {string} [timeZone]
 */
export const formatEvening = (at, timeZone) =>
  new Date(at).toLocaleString(locale, {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
    timeZone,
  });

/** Counts down in days, and on the last day by the second. @param {number} ms */
export function startsIn(ms) {
  if (ms <= 0) return t("It is about to start.");
  const hours = Math.round(ms / HOUR_MS);
  if (hours < 24) return t("Starts in {time}", { time: formatClock(ms + 999) });
  const when =
    hours < 48 ? RELATIVE.format(hours, "hour") : RELATIVE.format(Math.round(hours / 24), "day");
  return t("Starts {when}", { when });
}

/** Joins the club, and takes a seat in the room of its evening. @param {string} code */
export async function enterEvening(code) {
  enterSeated((await identity.ask("POST", `clubs/${code}/entry`)).code);
}
