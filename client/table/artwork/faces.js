// The 52 faces, as SVG pictures 100 wide and 140 high.

import { ACE, DECK, SUITS, rankOf, suitOf } from "../../rules/cards.js";
import { BACK, BACK_INK, REFILL } from "./back.js";
import { portrait } from "./courts.js";
import { rankGlyph, suitGlyph } from "./glyphs.js";

/** @import { Card } from "../../rules/cards.js" */

/**
 * @typedef {object} Printing How a pack is printed.
 * @property {string} paper
 * @property {string} letters Those of the Ace, Jack, Queen and King.
 * @property {boolean} largePrint Whether the giant faces are needed.
 */

const JACK = 11;
const TWO_COLOURS = ["#1d2330", "#c8202f", "#c8202f", "#1d2330"];
/** Clubs stay cool and dark and Diamonds warm, so that alternating colours can still be seen. */
const FOUR_COLOURS = ["#0d6a45", "#cf5f00", "#c8202f", "#1d2330"];

/** For the Two to the Ten: pips' heights, from 0 to 1, on both sides and down the middle. */
const PIPS = [
  { sides: [], middle: [0.1, 0.9] },
  { sides: [], middle: [0, 0.5, 1] },
  { sides: [0.1, 0.9], middle: [] },
  { sides: [0.04, 0.96], middle: [0.5] },
  { sides: [0, 0.5, 1], middle: [] },
  { sides: [0, 0.5, 1], middle: [0.25] },
  { sides: [0, 0.5, 1], middle: [0.25, 0.75] },
  { sides: [0, 1 / 3, 2 / 3, 1], middle: [0.5] },
  { sides: [0, 1 / 3, 2 / 3, 1], middle: [1 / 6, 5 / 6] },
];

/** @param {number} rank @param {number} suit */
function pips(rank, suit) {
  const { sides, middle } = PIPS[rank - 2];
  const size = rank <= 5 ? 25 : rank <= 8 ? 21.5 : 18;
  /** @param {number} x @param {number} height */
  const pip = (x, height) => suitGlyph(suit, x, 53 + height * 67, height > 0.5 ? -size : size);
  return [...sides.flatMap((y) => [pip(27, y), pip(73, y)]), ...middle.map((y) => pip(50, y))].join(
    "",
  );
}

/** @param {number} suit */
const ace = (suit) =>
  `<g fill="none" stroke="#d9a637"><circle cx="50" cy="85" r="36" stroke-width="1.2"/>
    <circle cx="50" cy="85" r="40" stroke-width="2" stroke-linecap="round" stroke-dasharray="0 5.236"/></g>
    ${suitGlyph(suit, 50, suit === SUITS.indexOf("H") ? 87 : 84, 46)}`;

/** @param {number} rank @param {number} suit */
const framedCourt = (rank, suit) =>
  `<clipPath id="frame"><rect x="6" y="38" width="88" height="96" rx="5"/></clipPath>
    <g clip-path="url(#frame)"><path d="M0 0h100v140H0z" fill="#f3e6c8"/>
    <circle cx="50" cy="80" r="33" fill="#fbf4e2"/>
    <g transform="translate(50 38)">${portrait(rank, suit)}</g></g>`;

/** @param {number} rank @param {number} suit @param {string} sign */
function largeFace(rank, suit, sign) {
  const index = rankGlyph(sign, 10, 7, 0.74) + suitGlyph(suit, 81, 16.5, 22.5);
  if (rank >= JACK) return index + framedCourt(rank, suit);
  return index + (rank === ACE ? ace(suit) : pips(rank, suit));
}

/** On a phone pips would be specks, so the index takes their room. @param {number} rank @param {number} suit @param {string} sign */
function smallFace(rank, suit, sign) {
  return rankGlyph(sign, 11, 9, 1.16) + suitGlyph(suit, 75, 24, 35) + emblem(rank, suit);
}

/** Large print on a phone: the index fills the card's width. @param {number} rank @param {number} suit @param {string} sign */
function giantFace(rank, suit, sign) {
  const index = rankGlyph(sign, sign.length > 1 ? 7 : 11, 9, 1.6) + suitGlyph(suit, 77, 30, 42);
  return index + emblem(rank, suit);
}

/** In a fan only the left edge shows, so the suit goes under the rank. @param {number} _rank @param {number} suit @param {string} sign */
function edgeFace(_rank, suit, sign) {
  const index = rankGlyph(sign, sign.length > 1 ? 10 : 15, 9, 1.16) + suitGlyph(suit, 26, 66, 35);
  return `${index}<g transform="rotate(180 50 70)">${index}</g>`;
}

/** @param {number} rank @param {number} suit */
function emblem(rank, suit) {
  if (rank < JACK) return suitGlyph(suit, 50, 99, 60);
  return `<g transform="translate(50 62)scale(1.1)">${portrait(rank, suit)}</g>`;
}

/**
 * Chromium's forced dark mode blackens a CSS background and may whiten a plain dark fill, whatever
 * `color-scheme` says. So the paper is part of the picture, and the ink is a gradient of one colour.
 * @param {string} drawing @param {string} colour
 */
function picture(drawing, colour, paper = "none") {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">
    <linearGradient id="ink" gradientUnits="userSpaceOnUse"><stop stop-color="${colour}"/></linearGradient>
    <path d="M-9-9h118v158H-9z" fill="${paper}"/>${drawing}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

/** @param {Card} card @param {Printing} printing */
function rulesFor(card, { paper, letters, largePrint }) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const sign = rank === ACE ? letters[0] : rank >= JACK ? letters[1 + rank - JACK] : `${rank}`;
  const sizes = {
    large: largeFace,
    small: smallFace,
    edge: edgeFace,
    ...(largePrint && { giant: giantFace }),
  };
  return Object.entries(sizes).flatMap(([size, face]) => {
    const drawing = face(rank, suit, sign);
    // Chromium files a rule under its last attribute, and few rules share a card.
    /** @param {string} scope @param {string} colour */
    const rule = (scope, colour) =>
      `${scope} [data-face="${size}"][data-card="${card}"] { background-image: ${picture(drawing, colour, paper)} }`;
    const differs = FOUR_COLOURS[suit] !== TWO_COLOURS[suit];
    return [rule("", TWO_COLOURS[suit]), differs ? rule(".four-colours", FOUR_COLOURS[suit]) : ""];
  });
}

/**
 * Writes the CSS that paints every card and its back, and every empty foundation's suit.
 * A card is then one empty element, which keeps a page of 64 tables light.
 * @param {Printing} printing
 */
export function faceRules(printing) {
  const foundations = [...SUITS].map(
    (letter, suit) =>
      `[data-suit="${letter}"] { background-image: ${picture(suitGlyph(suit, 50, 70, 46), "#ffffff38")} }`,
  );
  const cards = DECK.flatMap((card) => rulesFor(card, printing));
  const table = `fc-table { --paper: ${printing.paper} }`;
  // Not by a custom property, which would be parsed again whenever a card is styled.
  const back = `fc-table [data-side]::before { background-image: ${picture(BACK, BACK_INK, printing.paper)} }`;
  const refill = `[data-slot].refills { background-image: ${picture(REFILL, "#ffffff90")} }`;
  return [table, back, refill, ...cards, ...foundations].join("\n");
}
