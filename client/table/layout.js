// Where things lie on a table of any size. Plain lengths here are in card widths.

import { CELLS, COLUMNS, HOME, SUITS, cardOf, indexOf, isColumn } from "../rules/index.js";

/** @import { Board, Card, Pile } from "../rules/index.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{pile: Pile, count: number}} Spot A pile's last `count` cards; 0 is the pile itself. */
/** @typedef {{pile: Pile, index: number, x: number, y: number, face: string}} Place */

/** A King at the foot of a column of seven, with its whole run. */
export const LONGEST_COLUMN = 19;

const CARD_HEIGHT = 1.4;
const GAP = { least: 0.075, most: 0.22 };
/** Between the columns and what lies above or beside them. */
const AISLE = 0.24;
/** How much of a covered card shows at the least, usually and at the most, for each kind of face. */
const STEP = {
  giant: { least: 0.55, usual: 0.66, most: 0.66 },
  small: { least: 0.38, usual: 0.66, most: 0.66 },
  large: { least: 0.265, usual: 0.38, most: 0.8 },
};
/** On a tall table columns spread until this many cards would fill it. */
const SPREAD_FOR = 10;
const LARGE_FACES_FROM_PX = 66;
/** Where cards can be this wide with the cells above the columns, that is where the cells stay. */
const COMFORTABLE_PX = 52;

/**
 * The ways to set out the cells and foundations, in slots. One with less `appeal` is chosen only
 * where it makes the cards that much bigger: two rows for many cells on a phone, and beside the
 * columns on a phone that lies on its side.
 * @param {number} cells
 */
function arrangements(cells) {
  /** @param {number} rows @param {number} appeal */
  const above = (rows, appeal) => {
    const perRow = Math.ceil(cells / rows);
    const across = Math.max(COLUMNS.length, perRow + SUITS.length);
    return { appeal, across, perRow, homesPerRow: SUITS.length, rows, beside: false };
  };
  const rows = Math.max(2, Math.ceil(cells / 2));
  const beside = { appeal: 0.88, across: 12, perRow: 2, homesPerRow: 2, rows, beside: true };
  return [above(1, 1), above(2, 0.9), beside];
}

export class Layout {
  /** The faces that cards may wear, the one with the tallest index first. @type {(keyof typeof STEP)[]} */
  #faces;

  /**
   * @param {{width: number, height: number}} size The table's, in pixels.
   * @param {number} cells
   * @param {number} depth The longest column that must fit.
   * @param {{leftHanded: boolean, largePrint: boolean}} comfort
   */
  constructor({ width, height }, cells, depth, { leftHanded, largePrint }) {
    const plans = arrangements(cells).map((each) => {
      const aisles = each.beside ? 2 * AISLE : 0;
      const slots = each.rows * (CARD_HEIGHT + GAP.least);
      const column = CARD_HEIGHT + (depth - 1) * STEP.large.least;
      const tall = (each.beside ? Math.max(slots, column) : slots + AISLE + column) + 0.2;
      const wide = each.across + (each.across + 1) * GAP.least + aisles;
      return { ...each, aisles, unit: Math.min(width / wide, height / tall) };
    });
    const [plan] = plans
      .filter((each) => !each.beside || plans[0].unit < COMFORTABLE_PX)
      .sort((a, b) => b.unit * b.appeal - a.unit * a.appeal);

    const unit = Math.max(1, Math.floor(plan.unit));
    const spare = (width - (plan.across + plan.aisles) * unit) / (plan.across + 1);
    const gap = Math.min(spare, GAP.most * unit);
    const margin = Math.round(0.1 * unit);
    /** @param {number} slots */
    const span = (slots) => slots * (unit + gap) - gap;
    const edge = (width - span(plan.across) - plan.aisles * unit) / 2;
    // Width to spare opens an aisle between the cells and the foundations.
    const left = Math.max(gap, edge - AISLE * unit);
    const rowHeight = Math.round((CARD_HEIGHT + GAP.least) * unit);

    const narrow = unit < LARGE_FACES_FROM_PX;
    this.#faces = ["large"];
    if (narrow || largePrint) this.#faces.unshift("small");
    if (narrow && largePrint) this.#faces.unshift("giant");
    this.size = { width, height };
    this.card = { width: unit, height: Math.round(CARD_HEIGHT * unit) };
    this.gap = gap;
    this.floor = height - margin;
    /** @param {number} x @param {number} y @param {number} index @param {number} perRow @returns {Box} */
    const slot = (x, y, index, perRow) => ({
      x: Math.round(x + (index % perRow) * (unit + gap)),
      y: Math.round(y + Math.floor(index / perRow) * rowHeight),
      ...this.card,
    });
    const top = margin + (plan.beside ? 0 : plan.rows * rowHeight + AISLE * unit);
    /** @param {number} index @param {number} perRow @param {boolean} onLeft */
    const corner = (index, perRow, onLeft) =>
      slot(onLeft ? left : width - left - span(perRow), margin, index, perRow);
    this.cells = CELLS.slice(0, cells).map((_, index) => corner(index, plan.perRow, !leftHanded));
    this.foundations = [...SUITS].map((_, suit) => corner(suit, plan.homesPerRow, leftHanded));
    this.columns = COLUMNS.map((_, index) =>
      slot((width - span(COLUMNS.length)) / 2, top, index, COLUMNS.length),
    );
  }

  /** Where each card of a board lies, every pile from the bottom up. @param {Board} board */
  places(board) {
    /** @type {Map<Card, Place>} */
    const places = new Map();
    const { face } = this.#fan(1);
    board.foundations.forEach((top, suit) => {
      const { x, y } = this.foundations[suit];
      for (let rank = 1; rank <= top; rank++) {
        places.set(cardOf(rank, suit), { pile: HOME, index: rank - 1, x, y, face });
      }
    });
    for (const pile of board.piles) {
      const cards = board.cardsIn(pile);
      const { x, y } = this.#slot(pile);
      const { step, face } = this.#fan(cards.length);
      cards.forEach((card, index) => {
        places.set(card, { pile, index, x, y: y + Math.round(index * step), face });
      });
    }
    return places;
  }

  /** What a pile covers. The four foundations are one pile. @param {Board} board @param {Pile} pile @returns {Box} */
  boxOf(board, pile) {
    if (pile === HOME) {
      const [first, , , last] = this.foundations;
      const [width, height] = [last.x + last.width - first.x, last.y + last.height - first.y];
      return { ...first, width, height };
    }
    const slot = this.#slot(pile);
    const { length } = board.cardsIn(pile);
    return { ...slot, height: slot.height + Math.max(0, length - 1) * this.#fan(length).step };
  }

  /** What a pile answers to: its box, the gaps around it, and all the felt below a column. @param {Board} board @param {Pile} pile @returns {Box} */
  reachOf(board, pile) {
    const { x, y, width, height } = this.boxOf(board, pile);
    const reach = this.gap / 2 + 1;
    return {
      x: x - reach,
      y: y - reach,
      width: width + 2 * reach,
      height: (isColumn(pile) ? this.size.height - y : height) + 2 * reach,
    };
  }

  /**
   * What is at a point. It asks the board, not the screen, so a card still in flight already
   * answers where it will land.
   * @param {Board} board @param {number} x @param {number} y
   * @returns {Spot | null}
   */
  spotAt(board, x, y) {
    const pile = [...board.piles, HOME].find((each) => {
      const box = this.reachOf(board, each);
      return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
    });
    if (!pile) return null;
    const box = this.boxOf(board, pile);
    if (pile === HOME || y > box.y + box.height + AISLE * box.width) return { pile, count: 0 };
    const { length } = board.cardsIn(pile);
    const covered = Math.max(0, Math.floor((y - box.y) / this.#fan(length).step));
    return { pile, count: length && Math.max(1, length - covered) };
  }

  /** @param {Pile} pile */
  #slot(pile) {
    return (isColumn(pile) ? this.columns : this.cells)[indexOf(pile)];
  }

  /**
   * How a column of this length is spread. Squeezed too tight for one face's index, it takes the
   * next face, whose index is shorter.
   * @param {number} length
   */
  #fan(length) {
    const { width, height } = this.card;
    const free = (this.floor - this.columns[0].y - height) / width;
    const room = length < 2 ? Infinity : free / (length - 1);
    const face = this.#faces.find((each) => room >= STEP[each].least) ?? "large";
    const { usual, most } = STEP[face];
    const roomy = Math.max(usual, Math.min(most, free / (SPREAD_FOR - 1)));
    return { face, step: Math.max(1, Math.min(room, roomy) * width) };
  }
}
