import { api } from "../../net/api.js";

/** @import { RulesChoice, Start } from "./attempt.js" */

const DRAWN_FROM = 1_000_000;
/** Of the first million, those that FreeCell with four cells cannot win. */
export const LOST_DEALS = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];
const USUAL_CELLS = 4;
/** Nobody should wait long for a deal that the browser can draw too. */
const SERVER_PATIENCE_MS = 2500;

/** @param {Start} start */
export const isLost = ({ rules, deal }) =>
  rules.variant === "freecell" && rules.cells <= USUAL_CELLS && LOST_DEALS.includes(deal ?? 0);

/**
 * A random deal: the server's if it has one, else the browser's own.
 * @param {RulesChoice} rules
 * @returns {Promise<{deal: number, winnable: boolean}>} `winnable` where that is known.
 */
export async function drawDeal({ variant, cells }) {
  const answer = await Promise.race([
    api("GET", `deals/draw?variant=${variant}&cells=${cells}`).catch(() => null),
    new Promise((resolve) => setTimeout(resolve, SERVER_PATIENCE_MS)),
  ]);
  if (Number.isInteger(answer?.deal)) return { deal: answer.deal, winnable: true };
  let deal;
  do deal = 1 + Math.floor(Math.random() * DRAWN_FROM);
  while (LOST_DEALS.includes(deal));
  return { deal, winnable: variant === "freecell" && cells >= USUAL_CELLS };
}
