// Why a move is refused. The codes and sentences are the server's, word for word.

import { ACE, cardName, cardOf, isRed, rankName, rankOf, suitOf } from "./cards.js";
import { GameError } from "./errors.js";
import { HOME, indexOf, isCell, isColumn } from "./piles.js";
import { builds } from "./variants.js";

/** @import { Board } from "./board.js" */
/** @import { Card } from "./cards.js" */
/** @import { Move, Pile } from "./piles.js" */

/**
 * The cards that a legal move carries. Throws a `GameError` for any other move.
 * @param {Board} board @param {Move} move
 */
export function checkMove(board, move) {
  const run = lift(board, move);
  if (move.to === HOME) checkHome(board, run);
  else if (isColumn(move.to)) checkColumn(board, run, move.to);
  else checkCell(run, cardsOf(board, move.to));
  return run;
}

/**
 * Why the rules forbid a move, or null if they allow it.
 * @param {Board} board @param {Move} move
 */
export function refusalOf(board, move) {
  try {
    checkMove(board, move);
    return null;
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

/** @param {Board} board @param {Pile} pile */
function cardsOf(board, pile) {
  if (!isColumn(pile) && !isCell(pile)) {
    throw new GameError("no_such_pile", "A pile is t0 to t7, c0 to c7, or f.");
  }
  if (isCell(pile) && indexOf(pile) >= board.cells.length) {
    throw new GameError(
      "no_such_cell",
      `There is no cell ${indexOf(pile) + 1}: this game has ${board.cells.length}.`,
    );
  }
  return board.cardsIn(pile);
}

/** @param {Board} board @param {Move} move */
function lift(board, { from, to, count }) {
  if (!Number.isInteger(count) || count < 1) {
    throw new GameError("bad_count", `A move takes at least 1 card, not ${count}.`);
  }
  if (from === HOME) throw new GameError("from_foundation", "A card that is home stays home.");
  const cards = cardsOf(board, from);
  if (from === to) throw new GameError("same_pile", "That card is already there.");
  if (!cards.length) {
    throw new GameError("empty_pile", `That ${isColumn(from) ? "column" : "cell"} is empty.`);
  }
  if (count > cards.length) {
    throw new GameError(
      "too_few_cards",
      `That move takes ${count} cards, and the pile has ${cards.length}.`,
    );
  }
  const run = cards.slice(-count);
  for (let index = 1; index < count; index++) {
    if (!builds(board.rules, run[index], run[index - 1])) {
      throw new GameError(
        "not_a_run",
        `Those cards are not a run: the ${cardName(run[index])} ` +
          `does not follow the ${cardName(run[index - 1])}.`,
      );
    }
  }
  return run;
}

/** @param {Board} board @param {Card[]} run */
function checkHome(board, run) {
  if (run.length > 1) throw new GameError("one_at_a_time", "Cards go home one at a time.");
  const [card] = run;
  if (!board.canGoHome(card)) {
    const wanted = cardOf(board.foundations[suitOf(card)] + 1, suitOf(card));
    throw new GameError(
      "not_next_home",
      `The ${cardName(wanted)} must go home before the ${cardName(card)}.`,
    );
  }
}

/** @param {Card[]} run @param {readonly Card[]} held */
function checkCell(run, held) {
  if (run.length > 1) throw new GameError("one_at_a_time", "A cell holds one card.");
  if (held.length) {
    throw new GameError("cell_taken", `That cell already holds the ${cardName(held[0])}.`);
  }
}

/** @param {Board} board @param {Card[]} run @param {Pile} column */
function checkColumn(board, run, column) {
  const last = board.cardsIn(column).at(-1);
  if (!board.fits(run[0], column)) {
    if (last) throw new GameError("does_not_build", misfit(board, run[0], last));
    throw new GameError("kings_only", `An empty column takes a King, not the ${cardName(run[0])}.`);
  }
  const limit = board.runLimit({ intoEmpty: !last });
  if (run.length > limit) {
    throw new GameError(
      "run_too_long",
      `That run has ${run.length} cards, and there is room to move ${limit}.`,
    );
  }
}

/** @param {Board} board @param {Card} card @param {Card} onto */
function misfit(board, card, onto) {
  if (rankOf(onto) === ACE) return `Nothing goes on the ${cardName(onto)}.`;
  const wanted = board.rules.variant.bySuit
    ? `the ${cardName(cardOf(rankOf(onto) - 1, suitOf(onto)))}`
    : `a ${isRed(onto) ? "black" : "red"} ${rankName(rankOf(onto) - 1)}`;
  return `The ${cardName(onto)} takes ${wanted}, not the ${cardName(card)}.`;
}
