// Why a move is refused. The codes and sentences are the server's, word for word.

import { t } from "../i18n/index.js";
import { ACE, cardName, cardOf, rankOf, suitOf } from "./cards.js";
import { GameError, refusalIn } from "./errors.js";
import { HOME, indexOf, isCell, isColumn } from "./piles.js";
import { kingsOnly, notNextHome, wrongColourOrRank } from "./refusals.js";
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
  return refusalIn(() => checkMove(board, move));
}

/** @param {Board} board @param {Pile} pile */
function cardsOf(board, pile) {
  if (!isColumn(pile) && !isCell(pile)) {
    throw new GameError("no_such_pile", t("A pile is t0 to t7, c0 to c7, or f."));
  }
  if (isCell(pile) && indexOf(pile) >= board.cells.length) {
    throw new GameError(
      "no_such_cell",
      t("There is no cell {cell}: this game has {cells}.", {
        cell: indexOf(pile) + 1,
        cells: board.cells.length,
      }),
    );
  }
  return board.cardsIn(pile);
}

/** @param {Board} board @param {Move} move */
function lift(board, { from, to, count }) {
  if (!Number.isInteger(count) || count < 1) {
    throw new GameError("bad_count", t("A move takes at least 1 card, not {count}.", { count }));
  }
  if (from === HOME) throw new GameError("from_foundation", t("A card that is home stays home."));
  const cards = cardsOf(board, from);
  if (from === to) throw new GameError("same_pile", t("That card is already there."));
  if (!cards.length) {
    throw new GameError(
      "empty_pile",
      isColumn(from) ? t("That column is empty.") : t("That cell is empty."),
    );
  }
  if (count > cards.length) {
    throw new GameError(
      "too_few_cards",
      t("That move takes {count} cards, and the pile has {held}.", { count, held: cards.length }),
    );
  }
  const run = cards.slice(-count);
  for (let index = 1; index < count; index++) {
    if (!builds(board.rules, run[index], run[index - 1])) {
      throw new GameError(
        "not_a_run",
        t("Those cards are not a run: the {card} does not follow the {onto}.", {
          card: cardName(run[index]),
          onto: cardName(run[index - 1]),
        }),
      );
    }
  }
  return run;
}

/** @param {Board} board @param {Card[]} run */
function checkHome(board, run) {
  if (run.length > 1) throw new GameError("one_at_a_time", t("Cards go home one at a time."));
  const [card] = run;
  if (!board.canGoHome(card)) throw notNextHome(card, board.foundations[suitOf(card)]);
}

/** @param {Card[]} run @param {readonly Card[]} held */
function checkCell(run, held) {
  if (run.length > 1) throw new GameError("one_at_a_time", t("A cell holds one card."));
  if (held.length) {
    throw new GameError(
      "cell_taken",
      t("That cell already holds the {card}.", { card: cardName(held[0]) }),
    );
  }
}

/** @param {Board} board @param {Card[]} run @param {Pile} column */
function checkColumn(board, run, column) {
  const last = board.cardsIn(column).at(-1);
  if (!board.fits(run[0], column)) throw last ? misfit(board, run[0], last) : kingsOnly(run[0]);
  const limit = board.runLimit({ intoEmpty: !last });
  if (run.length > limit) {
    throw new GameError(
      "run_too_long",
      t("That run has {count} cards, and there is room to move {limit}.", {
        count: run.length,
        limit,
      }),
    );
  }
}

/** @param {Board} board @param {Card} card @param {Card} onto */
function misfit(board, card, onto) {
  if (!board.rules.variant.bySuit || rankOf(onto) === ACE) return wrongColourOrRank(card, onto);
  const wanted = cardName(cardOf(rankOf(onto) - 1, suitOf(onto)));
  const names = { card: cardName(card), onto: cardName(onto), wanted };
  return new GameError(
    "does_not_build",
    t("The {onto} takes the {wanted}, not the {card}.", names),
  );
}
