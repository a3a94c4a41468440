import { timeOrHome } from "../../race/results-words.js";
import { DECK } from "../../rules/index.js";
import { shareAddress } from "../../ui/address.js";
import { formatDay } from "../../ui/dates.js";
import { ordinal, plural } from "../../ui/format.js";
import { copyText, hasShareSheet } from "../../ui/share.js";

/** @import { Attempt, Today } from "./days.js" */

const CARDS_A_SQUARE = 4;

/**
 * "84 moves · 3rd of 12".
 * @param {Attempt} result
 * @param {number} finishers
 */
export function particulars({ moves, rank, too_fast }, finishers) {
  const place = too_fast ? "too fast to rank" : rank && `${ordinal(rank)} of ${finishers}`;
  return [plural(moves, "move"), place].filter(Boolean).join(" · ");
}

/**
 * Shares a result with no card, deal number or replay in it.
 * @param {Today} daily
 * @param {Attempt} result
 */
export async function shareResult({ today, streak }, result) {
  const full = Math.floor(result.home / CARDS_A_SQUARE);
  const text = [
    `FreeCell Race daily deal, ${formatDay(today.day)}`,
    "🟩".repeat(full) + "⬜".repeat(DECK.length / CARDS_A_SQUARE - full),
    `${timeOrHome(result)} · ${particulars(result, today.finishers)}`,
    streak.current > 1 && `🔥 ${streak.current} days in a row`,
    shareAddress("daily"),
  ]
    .filter(Boolean)
    .join("\n");
  const copy = () => copyText(text, "Result copied");
  if (!hasShareSheet) return copy();
  await navigator
    .share({ text })
    .catch((error) => (error.name === "AbortError" ? undefined : copy()));
}
