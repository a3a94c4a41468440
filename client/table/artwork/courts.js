// The Jacks, Queens and Kings: portraits 88 wide and 96 high, centred on x = 0.

import { SUIT_INK, suitGlyph } from "./glyphs.js";

const INK = "#232a38";
const GOLD = "#e9b23c";
const BRONZE = "#bd8420";
const LINEN = "#fffaf0";
const ROBE = SUIT_INK;

/** Each suit is a family, with its own colouring, and its own way to face. */
const FAMILIES = [
  { skin: "#c68d62", hair: "#2f2622", beard: "#2f2622", trim: "#3f9172", facing: 1 },
  { skin: "#f6d3b3", hair: "#b85c26", beard: "#b85c26", trim: "#27406e", facing: -1 },
  { skin: "#9c6644", hair: "#2a2020", beard: "#e9e4dc", trim: "#27406e", facing: 1 },
  { skin: "#f1c9a3", hair: "#39405a", beard: "#a9b1c0", trim: "#4f78b8", facing: -1 },
];

/** @typedef {typeof FAMILIES[number]} Family */

/** @param {string} path @param {string} colour */
const shape = (path, colour) => `<path d="${path}" fill="${colour}"/>`;

/** @param {string} path @param {string} colour @param {number} width */
const line = (path, colour, width) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

/** @param {number} x @param {number} y @param {number} radius @param {string} colour */
const dot = (x, y, radius, colour) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

/** @param {string} half */
const mirrored = (half) => `${half}<g transform="scale(-1 1)">${half}</g>`;

/** @param {Family} family */
const head = ({ skin }) =>
  shape("M-5.5 50h11v14L0 70l-5.5-6z", skin) +
  shape("M-5.5 52h11v6q-6 4-11 1z", "#0002") +
  shape("M-13 28h26v13c0 9-6 16-13 16s-13-7-13-16z", skin) +
  dot(-4.5, 39.5, 1.5, INK) +
  dot(6.5, 39.5, 1.5, INK) +
  line("M-7.5 36q3-1.8 5.5-.3m6 0q2.5-1.5 5.5.3", INK, 0.9) +
  line("M1.3 40l1.7 5.5h-2.6", "#0006", 1);

/** @param {Family} family @param {number} suit */
const jack = (family, suit) =>
  line("M33 96V16", BRONZE, 2.4) +
  shape("M33 4l4.5 13L33 23l-4.5-6z", "#9aa5b5") +
  shape("M34 26h9l-3 4.5 3 4.5h-9z", ROBE) +
  shape("M-16 27h32c1 9 4 15 3 21-1 5-6 6-10 4H-9c-4 2-9 1-10-4-1-6 2-12 3-21z", family.hair) +
  shape("M-35 96c0-20 8-29 27-33H8c19 4 27 13 27 33z", ROBE) +
  shape("M-17 66l9-3H8l9 3-3 30h-28z", family.trim) +
  mirrored(line("M17 66.5 14 96", GOLD, 2.2) + line("M24 74q3 8 3 22", "#fff5", 1.6)) +
  head(family) +
  mirrored(shape("M0 69l6-11 8 7-6 9z", LINEN)) +
  line("M-2.5 50q3.5 2.3 7-.3", "#7a2c2c", 1.3) +
  shape("M-14 28H9c-4 5-13 6-20 6l-3 7z", family.hair) +
  shape("M-8 24C-22 24-33 16-35 4c13-1 25 6 27 20z", GOLD) +
  line("M-9 23Q-19 12-30 8", BRONZE, 0.9) +
  shape("M-16 27c-7-6 0-15 15-16 15-1 27 6 24 12-1 3-5 4-8 5z", ROBE) +
  line("M-14.5 28q14-4 29 0", GOLD, 3.6) +
  suitGlyph(suit, 0, 85, 15, LINEN);

/** @param {Family} family @param {number} suit */
const queen = (family, suit) =>
  shape(
    "M0 20c-14 0-19 9-19 21 0 9-7 14-6 23 1 8 11 11 25 11s24-3 25-11c1-9-6-14-6-23 0-12-5-21-19-21z",
    family.hair,
  ) +
  shape("M-34 96c0-17 7-27 21-31h26c14 4 21 14 21 31z", ROBE) +
  shape("M-15 66l10-4H5l10 4C12 74 6 77 0 77s-12-3-15-11z", family.skin) +
  line("M-16 66.5C-12 75-6 77.5 0 77.5S12 75 16 66.5", GOLD, 3) +
  mirrored(shape("M19 70c-1 9-4 18-7 26h8c2-7 4-15 4-23z", family.trim)) +
  head(family) +
  mirrored(dot(3.4, 68, 1.3, LINEN) + dot(6.3, 65.8, 1.3, LINEN) + dot(14, 48, 1.9, GOLD)) +
  dot(0, 69, 1.6, LINEN) +
  dot(-7, 45.5, 2.6, "#e0504a44") +
  dot(8.5, 45.5, 2.4, "#e0504a44") +
  shape("M-3 49.8q2-1.6 4-.6 2-1 4 .6-4 4.4-8 0z", "#b8283a") +
  mirrored(shape("M-.5 26c2 6 7 8 11 9l3.5 8V26z", family.hair)) +
  shape("M-14 27l-4-14 9 6L0 7l9 12 9-6-4 14q-14-4-28 0z", GOLD) +
  mirrored(dot(18, 12, 2.2, ROBE)) +
  dot(0, 6.5, 2.4, ROBE) +
  dot(0, 19.5, 2.4, family.trim) +
  line("M35 96q-3-22 0-42", "#3f9172", 1.8) +
  shape("M34 72q1-8 8-9 0 8-8 9z", "#3f9172") +
  [0, 72, 144, 216, 288]
    .map(
      (turn) => `<g transform="translate(34.5 49)rotate(${turn})">${dot(0, -4.2, 3.3, ROBE)}</g>`,
    )
    .join("") +
  dot(34.5, 49, 2.6, GOLD) +
  suitGlyph(suit, 0, 87.5, 13, LINEN);

/** @param {Family} family @param {number} suit */
const king = (family, suit) =>
  shape("M-16 26h32c1 11 5 18 4 26-1 5-5 7-10 7h-20c-5 0-9-2-10-7-1-8 3-15 4-26z", family.beard) +
  shape("M-41 96c0-22 9-33 30-38h22c21 5 30 16 30 38z", ROBE) +
  shape("M-12 60h24v36h-24z", family.trim) +
  mirrored(
    shape("M9 57l17 5c-2 12-6 22-6 34H10z", LINEN) +
      line("M20 65.5v2.5m-4.5 6v2.5m0 10v2.5", INK, 1.6) +
      line("M26.5 63c-2 11-6 21-6 33", GOLD, 1.8),
  ) +
  head(family) +
  shape(
    "M-13.5 41c2 5 5 7 8 7H7c3 0 5-2 6.5-7C16 56 10 67 0 73c-10-6-16-17-13.5-32z",
    family.beard,
  ) +
  line("M-8 51q5-.5 9-3.5 4 3 9 3.5M-4 58q1 5 4 9m5-9q-1 3-2 5", "#0003", 1) +
  line("M-1.5 53h5", "#a63a3a", 1.6) +
  shape("M-13 22c0-13 26-13 26 0z", ROBE) +
  shape("M-15 31l-4-20 10 9L0 8l9 12 10-9-4 20z", GOLD) +
  shape("M-15.8 27h31.6l-.8 4.5h-30z", BRONZE) +
  mirrored(dot(19, 10.5, 2, GOLD) + dot(9, 29.2, 1.3, LINEN)) +
  dot(0, 29.2, 1.3, LINEN) +
  line("M0 3v7M-2.6 5.4h5.2", GOLD, 1.8) +
  dot(0, 20.5, 2.6, family.trim) +
  shape("M32 78V22l3-7 3 7v56z", "#b6c0ce") +
  shape("M35 78V15l3 7v56z", "#8d99ab") +
  line("M29 78h12m-6 0v13", GOLD, 3) +
  suitGlyph(suit, 0, 85, 15, LINEN);

/** @param {number} rank 11, 12 or 13. @param {number} suit */
export function portrait(rank, suit) {
  const family = FAMILIES[suit];
  const figure = [jack, queen, king][rank - 11](family, suit);
  return `<g transform="scale(${family.facing} 1)">${figure}</g>`;
}
