import { isRed, rankOf } from "./cards.js";
import { HOME } from "./piles.js";

/** @import { Board } from "./board.js" */
/** @import { Card } from "./cards.js" */
/** @import { Move } from "./piles.js" */

/**
 * The position once every safe card has gone home, and the moves that took them there.
 * @template {Board} Kind
 * @param {Kind} board
 */
export function autoplay(board) {
  /** @type {Move[]} */
  const moves = [];
  for (let move = nextSafe(board); move; move = nextSafe(board)) {
    board = board.play(move);
    moves.push(move);
  }
  return { board, moves };
}

/** @param {Board} board */
function nextSafe(board) {
  for (const { pile, card } of board.exposed()) {
    if (board.canGoHome(card) && isSafe(board, card)) return { from: pile, to: HOME, count: 1 };
  }
  return null;
}

/**
 * Whether no card still in play could need to lie on this one. A looser rule loses games.
 * @param {Board} board @param {Card} card
 */
function isSafe(board, card) {
  if (board.rules.variant.bySuit || rankOf(card) <= 2) return true;
  const [clubs, diamonds, hearts, spades] = board.foundations;
  const otherColour = isRed(card) ? Math.min(clubs, spades) : Math.min(diamonds, hearts);
  return otherColour >= rankOf(card) - 1;
}
