import { t, tn } from "../../i18n/index.js";
import { timeOrHome } from "../../race/results-words.js";
import { DECK } from "../../rules/index.js";
import { shareAddress } from "../../ui/address.js";
import { formatDay } from "../../ui/dates.js";
import { formatNumber, ordinal } from "../../ui/format.js";
import { copyText, hasShareSheet } from "../../ui/share.js";
import { siteName } from "../../ui/site.js";

/** @import { Attempt, Day } from "./days.js" */

const CARDS_A_SQUARE = 4;

/**
 * "84 moves · 3rd of 12".
 * @param {Attempt} result
 * @param {number} finishers
 */
export function particulars({ moves, rank, too_fast }, finishers) {
  const place =
    rank && t("{place} of {total}", { place: ordinal(rank), total: formatNumber(finishers) });
  return [tn("{n} move", "{n} moves", moves), too_fast ? t("too fast to rank") : place]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Shares a result with no card, deal number or replay in it.
 * @param {Day} day
 * @param {Attempt} result
 * @param {number} [streak] Days in a row, up to that one.
 */
export async function shareResult({ day, finishers }, result, streak = 0) {
  const full = Math.floor(result.home / CARDS_A_SQUARE);
  const text = [
    t("{site} daily deal, {date}", { site: siteName, date: formatDay(day) }),
    "🟩".repeat(full) + "⬜".repeat(DECK.length / CARDS_A_SQUARE - full),
    `${timeOrHome(result)} · ${particulars(result, finishers)}`,
    streak > 1 && `🔥 ${tn("{n} day in a row", "{n} days in a row", streak)}`,
    shareAddress("daily"),
  ]
    .filter(Boolean)
    .join("\n");
  const copy = () => copyText(text, t("Result copied"));
  if (!hasShareSheet) return copy();
  await navigator
    .share({ text })
    .catch((error) => (error.name === "AbortError" ? undefined : copy()));
}
