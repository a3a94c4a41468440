import { t } from "../../i18n/index.js";
import { api } from "../../net/api.js";
import { DIFFICULTIES } from "../../ui/rules-fields.js";
import { Stored } from "../../ui/storage.js";

/** @import { RulesChoice, Start } from "./attempt.js" */

const DRAWN_FROM = 1_000_000;
/** Of the first million, those that FreeCell with four cells cannot win. */
const LOST_DEALS = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];
const USUAL_CELLS = 4;
/** Nobody should wait long for a deal that the browser can draw too. */
const SERVER_PATIENCE_MS = 2500;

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
  if (variant === "freecell" && cells <= USUAL_CELLS && LOST_DEALS.includes(deal)) return true;
  const path = `deals/${deal}?variant=${variant}&cells=${cells}`;
  return (await api("GET", path).catch(() => null))?.verdict === "unwinnable";
}

/**
 * A random deal, from the server if it can be, and a warning if it is less than was asked for.
 * @param {RulesChoice} rules
 * @returns {Promise<{start: Start, warning?: string}>}
 */
export async function drawDeal(rules) {
  const grade = difficulty.read();
  const drawn = await Promise.race([
    fromServer(rules, grade),
    new Promise((resolve) => setTimeout(resolve, SERVER_PATIENCE_MS)),
  ]);
  const start = drawn ?? fromBrowser(rules);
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
  do deal = 1 + Math.floor(Math.random() * DRAWN_FROM);
  while (LOST_DEALS.includes(deal));
  return { rules, deal, winnable: rules.variant === "freecell" && rules.cells >= USUAL_CELLS };
}
