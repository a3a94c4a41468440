// Numbered deals, as in the classic Windows game and FreeCell Pro.

import { locale, t } from "../i18n/index.js";
import { Board } from "./board.js";
import { DECK } from "./cards.js";
import { GameError } from "./errors.js";
import { COLUMNS } from "./piles.js";

/** @import { Card } from "./cards.js" */
/** @import { Rules } from "./variants.js" */

export const MAX_DEAL = 2 ** 33 - 1;

/** The opening position of a numbered deal. @param {number} number @param {Rules} rules */
export function deal(number, rules) {
  checkDeal(number, MAX_DEAL);
  const { startsInCells } = rules.variant;
  const cards = shuffled(DECK, windowsPicker(number));
  const inCells = cards.splice(cards.length - startsInCells.length);
  return new Board(
    rules,
    COLUMNS.map((_, column) => cards.filter((_, index) => index % COLUMNS.length === column)),
    Array.from({ length: rules.cells }, (_, cell) => inCells[startsInCells.indexOf(cell)] ?? null),
  );
}

/** Throws a `GameError` if there is no such deal. @param {number} number @param {number} most */
export function checkDeal(number, most) {
  if (Number.isInteger(number) && number >= 1 && number <= most) return;
  const last = most.toLocaleString(locale);
  throw new GameError(
    "bad_deal",
    Number.isNaN(number)
      ? t("Deals are numbered 1 to {last}.", { last })
      : t("Deals are numbered 1 to {last}, not {number}.", { last, number }),
  );
}

/**
 * Puts cards in the order in which they are dealt.
 * @param {readonly Card[]} cards
 * @param {(left: number) => number} pick Chooses among so many cards, from 0.
 */
export function shuffled(cards, pick) {
  const left = [...cards];
  return cards.map(() => {
    const index = pick(left.length);
    const card = left[index];
    left[index] = left[left.length - 1];
    left.pop();
    return card;
  });
}

/** @param {number} number @returns {(left: number) => number} */
export function windowsPicker(number) {
  let state = number >>> 0;
  return (left) => {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    return draw(number, state >>> 16) % left;
  };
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
