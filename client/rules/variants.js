import { t } from "../i18n/index.js";
import { isRed, rankOf, suitOf } from "./cards.js";
import { GameError } from "./errors.js";

/** @import { Card } from "./cards.js" */

/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {string} title
 * @property {boolean} bySuit
 * @property {boolean} kingsOnly Only a King, or a run on one, may go into an empty column.
 * @property {number} usualCells
 * @property {boolean} fixedCells
 * @property {number[]} startsInCells The cells that receive the last cards of the deal.
 */

/** @typedef {{variant: Variant, cells: number}} Rules */

export const MAX_CELLS = 8;

const USUAL = { kingsOnly: false, usualCells: 4, fixedCells: false, startsInCells: [] };

/** @type {readonly Variant[]} */
export const VARIANTS = [
  { ...USUAL, name: "freecell", title: t("FreeCell"), bySuit: false },
  { ...USUAL, name: "bakers", title: t("Baker's Game"), bySuit: true },
  {
    name: "eight_off",
    title: t("Eight Off"),
    bySuit: true,
    kingsOnly: true,
    usualCells: 8,
    fixedCells: true,
    startsInCells: [0, 2, 4, 6],
  },
];

/**
 * The rules by name, with the variant's usual number of cells unless one is given.
 * @param {string} [name]
 * @param {number | null} [cells]
 * @returns {Rules}
 */
export function rulesOf(name = "freecell", cells = null) {
  const variant = VARIANTS.find((each) => each.name === name);
  if (!variant) {
    const names = VARIANTS.map((each) => each.name).join(", ");
    throw new GameError("bad_variant", t("The variant must be one of {names}.", { names }));
  }
  cells ??= variant.usualCells;
  if (Number.isNaN(cells))
    throw new GameError("bad_cells", t("A game has 0 to {most} cells.", { most: MAX_CELLS }));
  if (variant.fixedCells && cells !== variant.usualCells) {
    throw new GameError(
      "bad_cells",
      t("{game} is played with {usual} cells, not {cells}.", {
        game: variant.title,
        usual: variant.usualCells,
        cells,
      }),
    );
  }
  if (!Number.isInteger(cells) || cells < 0 || cells > MAX_CELLS) {
    throw new GameError(
      "bad_cells",
      t("A game has 0 to {most} cells, not {cells}.", { most: MAX_CELLS, cells }),
    );
  }
  return { variant, cells };
}

/**
 * Whether `card` may lie on `onto` in a column.
 * @param {Rules} rules @param {Card} card @param {Card} onto
 */
export function builds(rules, card, onto) {
  if (rankOf(card) + 1 !== rankOf(onto)) return false;
  return rules.variant.bySuit ? suitOf(card) === suitOf(onto) : isRed(card) !== isRed(onto);
}
