import { variantOf } from "../../games/catalogue.js";
import { KNOWN_DEALS, knownVerdict } from "../../games/known-deals.js";
import { t } from "../../i18n/index.js";
import { api } from "../../net/api.js";
import { DIFFICULTIES } from "../../ui/rules-fields.js";
import { Stored } from "../../ui/storage.js";

/** @import { RulesChoice, Start } from "./attempt.js" */

/** Nobody should wait long for a deal that the browser can draw too. */
const SERVER_PATIENCE_MS = 2500;
/** A deal with face-down cards may have to be searched for, and the browser's may be lost. */
const SEARCH_PATIENCE_MS = 8000;

/** @type {Record<string, string>} */
const UNGRADED = {
  easy: t("No easy deal was to be had, so this one is of any difficulty."),
  medium: t("No medium deal was to be had, so this one is of any difficulty."),
  hard: t("No hard deal was to be had, so this one is of any difficulty."),
};

/** Of the deals to draw; absent for any. @type {Stored<string>} */
export const difficulty = new Stored("difficulty", {
  version: 1,
  valid: (grade) => DIFFICULTIES.includes(grade),
});

/**
 * Whether a deal is known to be lost. The server may have to search, so no game should wait for this.
 * @param {Start} start
 */
export async function isLost({ rules: { variant, cells }, deal, winnable }) {
  if (deal === null || winnable) return false;
  if (knownVerdict({ variant, cells }, deal) === "unwinnable") return true;
  const path = `deals/${deal}?variant=${variant}&cells=${cells}`;
  return (await api("GET", path).catch(() => null))?.verdict === "unwinnable";
}

/**
 * A random deal, from the server if it can be, and a warning if it is less than was asked for.
 * @param {RulesChoice} rules
 * @returns {Promise<{start: Start, warning?: string}>}
 */
export async function drawDeal(rules) {
  const { hidden, graded } = variantOf(rules.variant);
  const grade = graded ? difficulty.read() : null;
  const drawn = await Promise.race([
    fromServer(rules, grade),
    new Promise((resolve) => setTimeout(resolve, hidden ? SEARCH_PATIENCE_MS : SERVER_PATIENCE_MS)),
  ]);
  const start = drawn ?? fromBrowser(rules);
  if (!start.winnable && hidden)
    return { start, warning: t("The server drew no deal, so this one is not proved winnable.") };
  if (!start.winnable)
    return { start, warning: t("With these rules, this deal may not be winnable.") };
  if (!grade || start.difficulty) return { start };
  return { start, warning: UNGRADED[grade] };
}

/** @param {RulesChoice} rules @param {string | null} grade @returns {Promise<Start | null>} */
async function fromServer(rules, grade) {
  const path = `deals/draw?variant=${rules.variant}&cells=${rules.cells}`;
  try {
    const { deal } = await api("GET", grade ? `${path}&difficulty=${grade}` : path);
    if (!Number.isInteger(deal)) return null;
    return { rules, deal, winnable: true, difficulty: grade ?? undefined };
  } catch (refusal) {
    const ungraded = grade && /** @type {{code: string}} */ (refusal).code === "no_stock";
    return ungraded ? fromServer(rules, null) : null;
  }
}

/** @param {RulesChoice} rules @returns {Start} */
function fromBrowser(rules) {
  let deal;
  do deal = 1 + Math.floor(Math.random() * KNOWN_DEALS);
  while (knownVerdict(rules, deal) === "unwinnable");
  return { rules, deal, winnable: knownVerdict(rules, deal) === "winnable" };
}
