// What a page needs to offer a game and to speak of it, without fetching its rules.

import { t } from "../i18n/index.js";
import { DECK } from "../rules/cards.js";
import { MAX_DEAL } from "../rules/deals.js";
import { GameError } from "../rules/errors.js";
import { VARIANTS as FREECELL_RULES, rulesOf } from "../rules/variants.js";

/** @import { Settings } from "../net/protocol.js" */

/** @typedef {{variant: Settings["variant"], cells: number}} GameChoice */

/**
 * @typedef {object} Variant What is known of a game without loading it.
 * @property {string} name As on the wire.
 * @property {string} title In the page's language.
 * @property {string} family The variants of one game share this, such as "spider".
 * @property {string} familyTitle
 * @property {string} [option] What tells it from its family, if a player must choose among them.
 * @property {number} cards How many are home in a win.
 * @property {boolean} hidden Whether some cards start face down.
 * @property {boolean} graded Whether its deals have a difficulty.
 * @property {boolean} autoplays Whether the setting `autoplay` does anything in it.
 * @property {number} usualCells
 * @property {boolean} fixedCells
 * @property {number} maxDeal
 * @property {number} length How many times FreeCell's time limits suit it.
 */

/** @type {readonly Variant[]} */
export const FREECELLS = FREECELL_RULES.map((variant) => ({
  ...variant,
  family: "freecell",
  familyTitle: t("FreeCell"),
  cards: DECK.length,
  hidden: false,
  graded: true,
  autoplays: true,
  maxDeal: MAX_DEAL,
  length: 1,
}));

const FACE_DOWN = {
  hidden: true,
  graded: false,
  usualCells: 0,
  fixedCells: true,
  maxDeal: Number.MAX_SAFE_INTEGER,
};
const KLONDIKE = {
  ...FACE_DOWN,
  family: "klondike",
  familyTitle: t("Klondike"),
  cards: 52,
  autoplays: true,
  length: 1,
};
const SPIDER = {
  ...FACE_DOWN,
  family: "spider",
  familyTitle: t("Spider"),
  cards: 104,
  autoplays: false,
  length: 2,
};

/** In the order in which to offer them. @type {readonly Variant[]} */
export const VARIANTS = [
  ...FREECELLS,
  { ...KLONDIKE, name: "klondike_1", title: t("Klondike (draw one)"), option: t("Draw one") },
  { ...KLONDIKE, name: "klondike_3", title: t("Klondike (draw three)"), option: t("Draw three") },
  { ...SPIDER, name: "spider_1", title: t("Spider (one suit)"), option: t("One suit") },
  { ...SPIDER, name: "spider_2", title: t("Spider (two suits)"), option: t("Two suits") },
  {
    ...SPIDER,
    name: "spider_4",
    title: t("Spider (four suits)"),
    option: t("Four suits"),
    length: 4,
  },
];

/** A newer server may name a game that this page lacks. @param {string} name */
export const findVariant = (name) => VARIANTS.find((each) => each.name === name);

/** Throws a `GameError` for a name that this release does not have. @param {string} [name] */
export function variantOf(name = "freecell") {
  const variant = findVariant(name);
  if (variant) return variant;
  const names = VARIANTS.map((each) => each.name).join(", ");
  throw new GameError("bad_variant", t("The variant must be one of {names}.", { names }));
}

/**
 * Checks a variant and a number of cells, and fills in what is left out.
 * @param {string} [name]
 * @param {number | null} [cells]
 * @returns {GameChoice}
 */
export function gameChoice(name, cells = null) {
  const known = variantOf(name);
  const variant = /** @type {GameChoice["variant"]} */ (known.name);
  if (known.usualCells) return { variant, cells: rulesOf(variant, cells).cells };
  if (cells === null || cells === 0) return { variant, cells: 0 };
  throw new GameError("bad_cells", t("This game has no cells."));
}
