// Ranks and suits as outlines, so that a card looks the same whatever fonts a device has.

/** The suit's colour, which the picture that holds a glyph defines. */
export const SUIT_INK = "url(#ink)";

/** Centre lines, about 18 wide and 26 high, with the letters of other languages' packs. @type {Record<string, string>} */
const RANK_STROKES = {
  2: "M1.2 6.2C1.8 2.4 4.7 0 9 0c4.5 0 7.5 2.8 7.5 6.9C16.5 13.5 7 18.5 1 26h16.5",
  3: "M2 0h14L7.5 10c6-.4 9.5 2.8 9.5 7.8 0 5.2-3.7 8.2-8.4 8.2C5 26 2.2 24.4.8 21.6",
  4: "M14 26V0L0 18.5h19",
  5: "M15.5 0H4L2.4 11.6C4.2 10 6.4 9.2 9 9.2c4.8 0 8 3.4 8 8.3 0 5.1-3.6 8.5-8.4 8.5-3.4 0-6.1-1.5-7.6-4.2",
  6: "M14.5.6C6-1.8 1 6 1 17.8a8.1 8.1 0 1 0 16.2 0A8.1 8.1 0 1 0 1 17.8",
  7: "M1 0h16.5C12 8 8.2 16 7 26",
  8: "M9 12a6.8 6 0 1 1 .01 0M9 12a8.2 7 0 1 0 .01 0",
  9: "M3.7 25.4c8.5 2.4 13.5-5.4 13.5-17.2A8.1 8.1 0 1 0 1 8.2a8.1 8.1 0 1 0 16.2 0",
  10: "M0 3.5 4.5 0v26M20 0c-5 0-7 5-7 13s2 13 7 13 7-5 7-13-2-13-7-13",
  A: "M0 26 9.5 0 19 26M3.4 18.5h12.2",
  B: "M1.5 0v26H10a7 7 0 0 0 0-14H1.5M1.5 0H9a6 6 0 0 1 0 12",
  D: "M1.5 0v26H7c7.5 0 11.5-5 11.5-13S14.5 0 7 0z",
  J: "M7 0h8v18c0 5-2.8 8-7 8-3.6 0-6.2-2-7-5.5",
  K: "M1.5 0v26M17 0 1.5 16.5m6-6L18 26",
  Q: "M10 0C3.5 0 0 5.5 0 13s3.5 13 10 13 10-5.5 10-13S16.5 0 10 0m1.5 18.5L21 27.5",
  R: "M1.5 26V0h8a7 7 0 0 1 0 14h-8m8 0 8 12",
  V: "M0 0l9.5 26L19 0",
};

/** Shapes within 100 by 100 around the origin: Clubs, Diamonds, Hearts, Spades. */
const SUIT_SHAPES = [
  "M-14-8A23 23 0 1 1 14-8 23 23 0 1 1 4 21C5 35 9 43 18 50h-36c9-7 13-15 14-29A23 23 0 1 1-14-8z",
  "M0-52Q17-23 41 0 17 23 0 52-17 23-41 0-17-23 0-52z",
  "M0 48C-12 27-48 7-48-20c0-16 11-26 24-26 12 0 21 8 24 19 3-11 12-19 24-19 13 0 24 10 24 26C48 7 12 27 0 48z",
  "M0-51C12-30 46-14 46 11c0 14-10 22-21 22-9 0-17-5-21-12 1 14 5 22 14 29h-36c9-7 13-15 14-29-4 7-12 12-21 12-11 0-21-8-21-22 0-25 34-41 46-62z",
];

/** @param {string} sign */
export const hasGlyph = (sign) => sign in RANK_STROKES;

/**
 * A rank's number or letter, with its top left at (x, y).
 * @param {string} sign @param {number} x @param {number} y @param {number} scale
 */
export const rankGlyph = (sign, x, y, scale) =>
  `<path d="${RANK_STROKES[sign]}" transform="translate(${x} ${y})scale(${scale})" fill="none"
    stroke="${SUIT_INK}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>`;

/**
 * A suit centred on (x, y). A negative size turns it upside down.
 * @param {number} suit @param {number} x @param {number} y @param {number} size
 */
export const suitGlyph = (suit, x, y, size, fill = SUIT_INK) =>
  `<path d="${SUIT_SHAPES[suit]}" transform="translate(${x} ${y})scale(${size / 100})" fill="${fill}"/>`;
