// The table in words: for screen readers, and the letters of standard notation.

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
import { capital, plural } from "../ui/format.js";

/** @import { Board, Card, Move, Pile } from "../rules/index.js" */

/** Each pile's key. Cells past the fourth are lettered as Freecell Solver does, which skips h. */
export const KEY_OF = new Map([
  ...COLUMNS.map((pile, index) => /** @type {const} */ ([pile, `${index + 1}`])),
  ...CELLS.map((pile, index) => /** @type {const} */ ([pile, "abcdefgk"[index]])),
  [HOME, "h"],
]);

/** @param {Pile} pile */
const pileName = (pile) =>
  isColumn(pile) ? `column ${indexOf(pile) + 1}` : `cell ${KEY_OF.get(pile)?.toUpperCase()}`;

/** @param {readonly Card[]} cards */
export const runName = (cards) =>
  cards.length > 1 ? `run of ${cards.length} from the ${cardName(cards[0])}` : cardName(cards[0]);

/** A column is read from its free card upwards, the order in which it can be played. @param {Board} board @param {Pile} pile */
export function describePile(board, pile) {
  if (pile === HOME) {
    const suits = board.foundations.map(
      (rank, suit) => `${SUIT_NAMES[suit]} ${rank ? `to ${rankName(rank)}` : "empty"}`,
    );
    return `Foundations: ${suits.join(", ")}`;
  }
  const [free, ...covered] = board.cardsIn(pile).map(cardName).reverse();
  const rest = covered.length ? `, covering ${covered.join(", ")}` : "";
  return `${capital(pileName(pile))}: ${free ?? "empty"}${rest}`;
}

/** @param {Board} board The position before the move. @param {Move} move */
export function describeMove(board, { from, to, count }) {
  const run = capital(runName(board.cardsIn(from).slice(-count)));
  if (to === HOME) return `${run} home.`;
  const onto = board.cardsIn(to).at(-1);
  return `${run} to ${pileName(to)}${onto ? `, on the ${cardName(onto)}` : ""}.`;
}

/**
 * A move, what followed it home, and what it left free.
 * @param {Board} before @param {Move} move @param {Board} after
 */
export function describeTurn(before, move, after) {
  const followed = after.home - before.home - Number(move.to === HOME);
  const free = after.cardsIn(move.from).at(-1);
  const source = capital(pileName(move.from));
  return [
    describeMove(before, move),
    followed && `${plural(followed, "card")} went home, ${after.home} in all.`,
    isColumn(move.from) &&
      (free ? `${source} ends in the ${cardName(free)}.` : `${source} is empty.`),
  ]
    .filter(Boolean)
    .join(" ");
}
