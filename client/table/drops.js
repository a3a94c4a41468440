import { STOCK, destination, isCell } from "../games/piles.js";

/** @import { Move, Position } from "../games/index.js" */
/** @import { Box, Layout, Spot } from "./layout.js" */

/**
 * The move that letting go here would mean, legal or not, or null for none. Of the piles that the
 * card touches, one that takes it beats any that it covers more; and any cell stands for a free one.
 * @param {Layout} layout @param {Position} board
 * @param {Spot} carried
 * @param {{x: number, y: number}} corner The top left of the first card carried.
 * @returns {Move | null}
 */
export function dropAt(layout, board, { pile: from, count }, corner) {
  const card = { ...corner, ...layout.card };
  // A card of the waste that is let go over the stock must not turn the waste over.
  const all = [...new Set(board.stacks.map(({ pile }) => destination(pile)))].filter(
    (pile) => pile !== STOCK,
  );
  const touched = all
    .map((to) => ({ to, area: overlap(card, layout.reachOf(board, to)) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area);
  // Mostly over its own pile, the player has thought better of it.
  if (!touched.length || touched[0].to === destination(from)) return null;
  const piles = touched.map(({ to }) => to);
  if (isCell(piles[0]) && !isCell(from)) piles.push(...all.filter(isCell));
  const to = piles.find((to) => !board.refusalOf({ from, to, count })) ?? piles[0];
  return { from, to, count };
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}
