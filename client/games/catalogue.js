// What a page needs to offer a game and to speak of it, without fetching its rules.

import { t } from "../i18n/index.js";
import { MAX_DEAL } from "../rules/deals.js";
import { GameError } from "../rules/errors.js";
import { VARIANTS, rulesOf } from "../rules/variants.js";

/** @import { Settings } from "../net/protocol.js" */

/** @typedef {Settings["variant"]} VariantName */
/** @typedef {{variant: VariantName, cells: number}} GameChoice */

/**
 * @typedef {object} Listing
 * @property {string} variant
 * @property {string} family The title that it shares with its nearest relatives.
 * @property {string} title
 * @property {string} [option] What tells it from those, if a player must choose among them.
 * @property {number} cards How many are home in a win.
 * @property {boolean} hidden Whether some cards start face down.
 * @property {boolean} graded Whether its deals have a difficulty.
 * @property {number} usualCells
 * @property {boolean} fixedCells
 * @property {number} maxDeal
 * @property {number} length How many times FreeCell's time limits suit it.
 */

const FREECELL = {
  family: t("FreeCell"),
  cards: 52,
  hidden: false,
  graded: true,
  maxDeal: MAX_DEAL,
  length: 1,
};
const FACE_DOWN = {
  hidden: true,
  graded: false,
  usualCells: 0,
  fixedCells: true,
  maxDeal: Number.MAX_SAFE_INTEGER,
};
const KLONDIKE = { ...FACE_DOWN, family: t("Klondike"), cards: 52, length: 1 };
const SPIDER = { ...FACE_DOWN, family: t("Spider"), cards: 104, length: 2 };

/** In the order in which to offer them. @type {readonly Listing[]} */
export const GAMES = [
  ...VARIANTS.map(({ name, title, usualCells, fixedCells }) => ({
    ...FREECELL,
    variant: name,
    title,
    usualCells,
    fixedCells,
  })),
  { ...KLONDIKE, variant: "klondike_1", title: t("Klondike (draw one)"), option: t("Draw one") },
  {
    ...KLONDIKE,
    variant: "klondike_3",
    title: t("Klondike (draw three)"),
    option: t("Draw three"),
  },
  { ...SPIDER, variant: "spider_1", title: t("Spider (one suit)"), option: t("One suit") },
  { ...SPIDER, variant: "spider_2", title: t("Spider (two suits)"), option: t("Two suits") },
  {
    ...SPIDER,
    variant: "spider_4",
    title: t("Spider (four suits)"),
    option: t("Four suits"),
    length: 4,
  },
];

/** Finds a game by its variant's name. Throws if there is none. @param {string} [variant] */
export function listingOf(variant = GAMES[0].variant) {
  const listing = GAMES.find((each) => each.variant === variant);
  if (listing) return listing;
  const names = GAMES.map((each) => each.variant).join(", ");
  throw new GameError("bad_variant", t("The variant must be one of {names}.", { names }));
}

/**
 * Checks a variant and a number of cells, and fills in what is left out.
 * @param {string} [name]
 * @param {number | null} [cells]
 * @returns {GameChoice}
 */
export function gameChoice(name, cells = null) {
  const listing = listingOf(name);
  const variant = /** @type {VariantName} */ (listing.variant);
  if (listing.usualCells) return { variant, cells: rulesOf(variant, cells).cells };
  if (cells === null || cells === 0) return { variant, cells: 0 };
  throw new GameError("bad_cells", t("{game} has no cells.", { game: listing.title }));
}
