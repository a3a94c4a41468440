// What the club's page and its room both say and do about an evening.

import { locale, t } from "../i18n/index.js";
import { enterSeated } from "../net/entering.js";
import { identity } from "../net/identity.js";
import { formatFromNow } from "../ui/dates.js";
import { formatClock } from "../ui/format.js";

const DAY_MS = 86_400_000;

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
  if (ms < DAY_MS) return t("Starts in {time}", { time: formatClock(ms + 999) });
  return t("Starts {when}", { when: formatFromNow(ms) });
}

/** Joins the club, and takes a seat in the room of its evening. @param {string} code */
export async function enterEvening(code) {
  enterSeated((await identity.ask("POST", `clubs/${code}/entry`)).code);
}
