import { HOME } from "./piles.js";

/** @import { Board } from "./board.js" */

const STUCK_POSITIONS = 16;

/**
 * Whether play can only shuffle among a few positions, none with another card home.
 * @param {Board} board
 */
export function isStuck(board) {
  if (board.won) return false;
  const seen = new Set([board.position]);
  const unexplored = [board];
  for (const current of unexplored) {
    for (const move of current.legalMoves()) {
      if (move.to === HOME) return false;
      const after = current.play(move);
      const { position } = after;
      if (seen.has(position)) continue;
      if (seen.add(position).size > STUCK_POSITIONS) return false;
      unexplored.push(after);
    }
  }
  return true;
}
