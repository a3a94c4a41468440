// Sentences that every game needs, for screen readers and hints.

import { t, tn } from "../i18n/index.js";
import { SUITS, SUIT_NAMES, cardName, rankName } from "../rules/cards.js";
import { formatList } from "../ui/format.js";
import { HOME, numberOf } from "./piles.js";

/** @import { CardId, Move, Pile, Position } from "./index.js" */

/** @param {Position} board @param {CardId | undefined} card */
export function nameOf(board, card) {
  const face = card === undefined ? null : board.faceOf(card);
  return face ? cardName(face) : t("a card that is turning over");
}

/** @param {string} letter @param {number} rank The highest that is home, or 0. */
export function describeSuit(letter, rank) {
  const suit = SUIT_NAMES[SUITS.indexOf(letter)];
  return rank ? t("{suit} to {rank}", { suit, rank: rankName(rank) }) : t("{suit} empty", { suit });
}

/**
 * Reads a column from its free card upwards, the order in which it can be played.
 * @param {Position} board @param {Pile} pile @param {number} down
 */
export function describeColumn(board, pile, down = 0) {
  const faceUp = board.cardsIn(pile).slice(down);
  const [card, ...rest] = faceUp.map((each) => nameOf(board, each)).reverse();
  if (down) rest.push(tn("{n} face-down card", "{n} face-down cards", down));
  const [column, covered] = [numberOf(pile), formatList(rest, "unit")];
  if (covered) return t("Column {column}: {card}, covering {covered}", { column, card, covered });
  return card
    ? t("Column {column}: {card}", { column, card })
    : t("Column {column}: empty", { column });
}

/** Describes a move home or to a column. @param {Position} board The position before it. @param {Move} move */
export function describeMove(board, { from, to, count }) {
  const card = nameOf(board, board.cardsIn(from).at(-count));
  if (to === HOME) return t("{card} home.", { card });
  const [column, last] = [numberOf(to), board.cardsIn(to).at(-1)];
  if (last === undefined) {
    return count > 1
      ? t("Run of {count} from the {card} to column {column}.", { count, card, column })
      : t("{card} to column {column}.", { card, column });
  }
  const onto = nameOf(board, last);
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
 * Counts the cards that went home by themselves, if any did.
 * @param {Position} before @param {Position} after @param {Move} [move] The player's own.
 */
export function describeFollowers(before, { home }, move) {
  const followed = home - before.home - Number(move?.to === HOME);
  return (
    followed > 0 &&
    tn("{n} card went home, {home} in all.", "{n} cards went home, {home} in all.", followed, {
      home,
    })
  );
}

/** @param {Position} board @param {Pile} pile */
export function describeColumnEnd(board, pile) {
  const [column, free] = [numberOf(pile), board.cardsIn(pile).at(-1)];
  return free === undefined
    ? t("Column {column} is empty.", { column })
    : t("Column {column} ends in the {card}.", { column, card: nameOf(board, free) });
}
