// The table in words: for screen readers, and the letters of standard notation.

import { t, tn } from "../i18n/index.js";
import {
  CELLS,
  COLUMNS,
  HOME,
  SUIT_NAMES,
  cardName,
  indexOf,
  isColumn,
  rankName,
} from "../rules/index.js";
import { formatList, sentences } from "../ui/format.js";

/** @import { Board, Card, Move, Pile } from "../rules/index.js" */

/** Each pile's key. Cells past the fourth are lettered as Freecell Solver does, which skips h. */
export const KEY_OF = new Map([
  ...COLUMNS.map((pile, index) => /** @type {const} */ ([pile, `${index + 1}`])),
  ...CELLS.map((pile, index) => /** @type {const} */ ([pile, "abcdefgk"[index]])),
  [HOME, "h"],
]);

/** @param {Pile} pile */
const letterOf = (pile) => KEY_OF.get(pile)?.toUpperCase() ?? "";

/** @param {readonly Card[]} cards */
export function describeHeld(cards) {
  const [card, count] = [cardName(cards[0]), cards.length];
  return count > 1
    ? t("Holding the run of {count} from the {card}.", { count, card })
    : t("Holding the {card}.", { card });
}

/** A column is read from its free card upwards, the order in which it can be played. @param {Board} board @param {Pile} pile */
export function describePile(board, pile) {
  if (pile === HOME) {
    const suits = board.foundations.map((rank, index) => {
      const suit = SUIT_NAMES[index];
      return rank
        ? t("{suit} to {rank}", { suit, rank: rankName(rank) })
        : t("{suit} empty", { suit });
    });
    return t("Foundations: {suits}", { suits: formatList(suits, "unit") });
  }
  const [card, ...rest] = board.cardsIn(pile).map(cardName).reverse();
  if (!isColumn(pile)) {
    const cell = letterOf(pile);
    return card ? t("Cell {cell}: {card}", { cell, card }) : t("Cell {cell}: empty", { cell });
  }
  const [column, covered] = [indexOf(pile) + 1, formatList(rest, "unit")];
  if (covered) return t("Column {column}: {card}, covering {covered}", { column, card, covered });
  return card
    ? t("Column {column}: {card}", { column, card })
    : t("Column {column}: empty", { column });
}

/** @param {Board} board The position before the move. @param {Move} move */
export function describeMove(board, { from, to, count }) {
  const card = cardName(board.cardsIn(from).at(-count) ?? "");
  if (to === HOME) return t("{card} home.", { card });
  if (!isColumn(to)) return t("{card} to cell {cell}.", { card, cell: letterOf(to) });
  const [column, last] = [indexOf(to) + 1, board.cardsIn(to).at(-1)];
  if (!last) {
    return count > 1
      ? t("Run of {count} from the {card} to column {column}.", { count, card, column })
      : t("{card} to column {column}.", { card, column });
  }
  const onto = cardName(last);
  return count > 1
    ? t("Run of {count} from the {card} to column {column}, on the {onto}.", {
        count,
        card,
        column,
        onto,
      })
    : t("{card} to column {column}, on the {onto}.", { card, column, onto });
}

/**
 * A move, what followed it home, and what it left free.
 * @param {Board} before @param {Move} move @param {Board} after
 */
export function describeTurn(before, move, after) {
  const { home } = after;
  const followed = home - before.home - Number(move.to === HOME);
  const [column, free] = [indexOf(move.from) + 1, after.cardsIn(move.from).at(-1)];
  return sentences(
    describeMove(before, move),
    followed > 0 &&
      tn("{n} card went home, {home} in all.", "{n} cards went home, {home} in all.", followed, {
        home,
      }),
    isColumn(move.from) &&
      (free
        ? t("Column {column} ends in the {card}.", { column, card: cardName(free) })
        : t("Column {column} is empty.", { column })),
  );
}
