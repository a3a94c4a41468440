// What a player means by naming only part of a move.

import { t } from "../i18n/index.js";
import { cardName } from "./cards.js";
import { GameError } from "./errors.js";
import { refusalOf } from "./legality.js";
import { COLUMNS, HOME, isCell, isColumn } from "./piles.js";

/** @import { Board } from "./board.js" */
/** @import { Move, Pile } from "./piles.js" */

/**
 * Where one tap sends a pile's last `count` cards: a foundation, else a column, else an empty
 * column, else a cell. Throws a `GameError` that says why when there is no place.
 * @param {Board} board @param {Pile} from @param {number} count
 * @returns {Move}
 */
export function bestMove(board, from, count) {
  const cards = board.cardsIn(from);
  const wholeColumn = isColumn(from) && count === cards.length;
  // Starting to the right of the source, so that more taps visit each column that fits.
  const next = COLUMNS.indexOf(from) + 1;
  const columns = [...COLUMNS.slice(next), ...COLUMNS.slice(0, next)];
  const places = [
    HOME,
    ...columns.filter((pile) => board.cardsIn(pile).length),
    ...COLUMNS.filter((pile) => !wholeColumn && !board.cardsIn(pile).length),
    ...(isCell(from) ? [] : board.piles.filter(isCell)),
  ];
  /** @type {GameError | undefined} */
  let reason;
  for (const to of places) {
    const refusal = refusalOf(board, { from, to, count });
    if (!refusal) return { from, to, count };
    if (["not_a_run", "run_too_long", "empty_pile"].includes(refusal.code)) reason ??= refusal;
  }
  const card = cardName(cards.at(-count) ?? "");
  throw reason ?? new GameError("no_place", t("The {card} has nowhere to go.", { card }));
}

/**
 * The best move out of a pile when no card was named: of all the parts of its run, the longest that
 * goes to the best kind of place. Where none has a place, throws the last card's `GameError`.
 * @param {Board} board @param {Pile} from
 * @returns {Move}
 */
export function bestMoveFrom(board, from) {
  /** @param {Move} move */
  const rank = ({ to }) => (to === HOME ? 0 : isCell(to) ? 3 : board.cardsIn(to).length ? 1 : 2);
  const moves = [];
  for (let count = board.runLength(from); count > 0; count--) {
    try {
      moves.push(bestMove(board, from, count));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
    }
  }
  return moves.sort((a, b) => rank(a) - rank(b))[0] ?? bestMove(board, from, 1);
}

/**
 * The move between two piles when no card was named: the part of the run that fits, and into an
 * empty column as much as there is room for. Where nothing fits, the last card alone.
 * @param {Board} board @param {Pile} from @param {Pile} to
 * @returns {Move}
 */
export function moveBetween(board, from, to) {
  if (isColumn(from) && isColumn(to)) {
    const { kingsOnly } = board.rules.variant;
    const anyFits = !board.cardsIn(to).length && !kingsOnly;
    const room = anyFits ? board.runLimit({ intoEmpty: true }) : Infinity;
    const cards = board.cardsIn(from);
    for (let count = Math.min(board.runLength(from), room); count > 1; count--) {
      if (board.fits(cards[cards.length - count], to)) return { from, to, count };
    }
  }
  return { from, to, count: 1 };
}
