// Numbered deals, as in the classic Windows game and FreeCell Pro.

import { locale, t } from "../i18n/index.js";
import { Board } from "./board.js";
import { DECK } from "./cards.js";
import { GameError } from "./errors.js";
import { COLUMNS } from "./piles.js";

/** @import { Rules } from "./variants.js" */

export const MAX_DEAL = 2 ** 33 - 1;

/** The opening position of a numbered deal. @param {number} number @param {Rules} rules */
export function deal(number, rules) {
  if (!Number.isInteger(number) || number < 1 || number > MAX_DEAL) {
    const last = MAX_DEAL.toLocaleString(locale);
    if (Number.isNaN(number))
      throw new GameError("bad_deal", t("Deals are numbered 1 to {last}.", { last }));
    throw new GameError(
      "bad_deal",
      t("Deals are numbered 1 to {last}, not {number}.", { last, number }),
    );
  }
  const { startsInCells } = rules.variant;
  const cards = [...shuffle(number)];
  const inCells = cards.splice(cards.length - startsInCells.length);
  return new Board(
    rules,
    COLUMNS.map((_, column) => cards.filter((_, index) => index % COLUMNS.length === column)),
    Array.from({ length: rules.cells }, (_, cell) => inCells[startsInCells.indexOf(cell)] ?? null),
  );
}

/** @param {number} number */
function* shuffle(number) {
  const deck = [...DECK];
  let state = number >>> 0;
  while (deck.length) {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    const index = draw(number, state >>> 16) % deck.length;
    yield deck[index];
    deck[index] = deck[deck.length - 1];
    deck.pop();
  }
}

/**
 * Each range of deal numbers reads the generator differently, so that they do not repeat.
 * @param {number} number @param {number} bits
 */
function draw(number, bits) {
  if (number < 2 ** 31) return bits & 0x7fff;
  if (number < 2 ** 32) return bits | 0x8000;
  return bits + 1;
}
