import { t } from "../i18n/index.js";

/** @typedef {string} Card Rank then suit: "TD" is the Ten of Diamonds. */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const ACE = 1;
export const KING = 13;
export const SUIT_NAMES = [t("Clubs"), t("Diamonds"), t("Hearts"), t("Spades")];

const RANK_NAMES = [t("Ace"), ..."2 3 4 5 6 7 8 9 10".split(" "), t("Jack"), t("Queen"), t("King")];

/** @type {readonly Card[]} */
export const DECK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

/** From 1, the Ace, to 13. @param {Card} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** From 0 to 3, in the order of `SUITS`. @param {Card} card */
export const suitOf = (card) => SUITS.indexOf(card[1]);

/** @param {Card} card */
export const isRed = (card) => card[1] === "D" || card[1] === "H";

/** @param {number} rank @param {number} suit */
export const cardOf = (rank, suit) => RANKS[rank - 1] + SUITS[suit];

/** @param {number} rank */
export const rankName = (rank) => RANK_NAMES[rank - 1];

/**
 * The card as a player says it: "Queen of Hearts". It has this one form, with no article, so a
 * translated sentence must not depend on its gender or case.
 * @param {Card} card
 */
export const cardName = (card) =>
  t("{rank} of {suit}", { rank: rankName(rankOf(card)), suit: SUIT_NAMES[suitOf(card)] });
