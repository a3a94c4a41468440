// Where things lie on a table of any size. Plain lengths here are in card widths.

import { HOME, STOCK, isColumn, isHome } from "../games/piles.js";

/** @import { CardId, Pile, Position, Stack } from "../games/index.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{pile: Pile, count: number}} Spot A pile's last `count` cards; 0 is the pile itself. */

/**
 * @typedef {object} Place Where a card lies, and how.
 * @property {Pile} pile
 * @property {number} index From the bottom of the pile.
 * @property {number} x
 * @property {number} y
 * @property {string} face Which of its pictures it wears.
 * @property {boolean} down
 * @property {boolean} pinned Whether it is face up, but cannot be lifted.
 * @property {boolean} buried Whether another card hides all of it.
 */

const CARD_HEIGHT = 1.4;
const GAP = { crowded: 0.04, least: 0.075, most: 0.22 };
/** With more columns than this, a phone's cards need the gaps' width. */
const CROWDED_ABOVE = 8;
/** Between the columns and what lies above or beside them. */
const AISLE = 0.24;
/** How much of a covered card shows at the least, usually and at the most, for each kind of face. */
const STEP = {
  giant: { least: 0.55, usual: 0.66, most: 0.66 },
  small: { least: 0.38, usual: 0.66, most: 0.66 },
  large: { least: 0.265, usual: 0.38, most: 0.8 },
};
/** The same for a card that is face down. */
const BACK_STEP = { least: 0.07, most: 0.2 };
/** On a tall table columns spread until this many cards would fill it. */
const SPREAD_FOR = 10;
const LARGE_FACES_FROM_PX = 66;
/** Where cards can be this wide with the cells above the columns, that is where the cells stay. */
const COMFORTABLE_PX = 52;

/** How many slots wide a pile is. @param {Stack} stack */
const slotsFor = ({ fan = 1 }) => (fan > 1 ? 2 : 1);

/** The longest column, as a number of face-up cards that would take the same room. @param {Position} board */
export function depthOf({ stacks }) {
  const spared = 1 - BACK_STEP.least / STEP.large.least;
  const columns = stacks.filter(({ pile }) => isColumn(pile));
  return Math.max(...columns.map(({ cards, down }) => cards.length - down * spared));
}

/**
 * The ways to set out the foundations and the side piles (cells, or the stock and the waste), in
 * slots. One with less `appeal` is chosen only where it makes the cards that much bigger: two rows
 * for many cells on a phone, and beside the columns on a phone that lies on its side.
 * @param {number} columns @param {number} homes @param {number} side
 */
function arrangements(columns, homes, side) {
  /** @param {number} rows @param {number} appeal */
  const above = (rows, appeal) => {
    const perRow = Math.ceil(side / rows);
    const across = Math.max(columns, perRow + homes);
    return { appeal, across, perRow, homesPerRow: homes, rows, beside: false };
  };
  const rows = Math.ceil(Math.max(homes, side) / 2);
  const beside = {
    appeal: 0.88,
    across: columns + 4,
    perRow: 2,
    homesPerRow: 2,
    rows,
    beside: true,
  };
  return [above(1, 1), above(2, 0.9), beside];
}

export class Layout {
  /** Each pile's place when it is empty. @type {Map<Pile, Box>} */
  slots = new Map();
  /** The faces that cards may wear, the one with the tallest index first. @type {(keyof typeof STEP)[]} */
  #faces;
  /** The room under a column's first card. */
  #free;
  /** Whether the side piles are filled from the right, as a stock under the right thumb is. */
  #fromRight;

  /**
   * @param {{width: number, height: number}} size The table's, in pixels.
   * @param {Position} board Any position of the game.
   * @param {number} depth The longest column that must fit.
   * @param {{leftHanded: boolean, largePrint: boolean}} comfort
   */
  constructor({ width, height }, { stacks }, depth, { leftHanded, largePrint }) {
    const columns = stacks.filter(({ pile }) => isColumn(pile));
    const homes = stacks.filter(({ pile }) => isHome(pile));
    const side = stacks.filter(({ pile }) => !isColumn(pile) && !isHome(pile));
    const sideSlots = side.reduce((sum, stack) => sum + slotsFor(stack), 0);
    const leastGap = columns.length > CROWDED_ABOVE ? GAP.crowded : GAP.least;
    const plans = arrangements(columns.length, homes.length, sideSlots).map((each) => {
      const aisles = each.beside ? 2 * AISLE : 0;
      const slots = each.rows * (CARD_HEIGHT + GAP.least);
      const column = CARD_HEIGHT + (depth - 1) * STEP.large.least;
      const tall = (each.beside ? Math.max(slots, column) : slots + AISLE + column) + 0.2;
      const wide = each.across + (each.across + 1) * leastGap + aisles;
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
    const hasStock = side.some(({ pile }) => pile === STOCK);
    // Width to spare opens an aisle between the cells and the foundations, which look alike.
    const left = hasStock && !plan.beside ? edge : Math.max(gap, edge - AISLE * unit);
    const rowHeight = Math.round((CARD_HEIGHT + GAP.least) * unit);
    const top = margin + (plan.beside ? 0 : plan.rows * rowHeight + AISLE * unit);

    const narrow = unit < LARGE_FACES_FROM_PX;
    this.#faces = ["large"];
    if (narrow || largePrint) this.#faces.unshift("small");
    if (narrow && largePrint) this.#faces.unshift("giant");
    this.size = { width, height };
    this.card = { width: unit, height: Math.round(CARD_HEIGHT * unit) };
    this.gap = gap;
    this.floor = height - margin;
    this.#free = (this.floor - Math.round(top) - this.card.height) / unit;
    this.#fromRight = hasStock && !leftHanded;

    /** @param {Stack[]} group @param {number} x @param {number} y @param {number} perRow */
    const setOut = (group, x, y, perRow, fromRight = false) => {
      let [row, used] = [0, 0];
      for (const stack of group) {
        const slots = slotsFor(stack);
        if (used && used + slots > perRow) [row, used] = [row + 1, 0];
        this.slots.set(stack.pile, {
          x: Math.round(x + (fromRight ? perRow - used - slots : used) * (unit + gap)),
          y: Math.round(y + row * rowHeight),
          width: Math.round(span(slots)),
          height: this.card.height,
        });
        used += slots;
      }
    };
    const sideOnLeft = hasStock === leftHanded;
    /** @param {number} perRow @param {boolean} onLeft */
    const corner = (perRow, onLeft) => (onLeft ? left : width - left - span(perRow));
    setOut(side, corner(plan.perRow, sideOnLeft), margin, plan.perRow, this.#fromRight);
    setOut(homes, corner(plan.homesPerRow, !sideOnLeft), margin, plan.homesPerRow);
    setOut(columns, (width - span(columns.length)) / 2, top, columns.length);

    const sideInOrder = this.#fromRight ? [...side].reverse() : side;
    /** The piles that are not columns, from left to right. */
    this.upper = (sideOnLeft ? [...sideInOrder, ...homes] : [...homes, ...sideInOrder]).map(
      ({ pile }) => pile,
    );
  }

  /** Where each card of a board lies, every pile from the bottom up. @param {Position} board */
  places(board) {
    /** @type {Map<CardId, Place>} */
    const places = new Map();
    for (const stack of board.stacks) {
      const { pile, cards, down, pinned = 0 } = stack;
      const { face, at } = isColumn(pile) ? this.#spread(stack) : this.#heaped(stack);
      cards.forEach((card, index) => {
        const [{ x, y }, next] = [at(index), index + 1 < cards.length && at(index + 1)];
        const buried = next && next.x === x && next.y === y;
        // Only its left edge shows, so its suit must be there too.
        const fanned = next && next.x !== x && index >= down;
        places.set(card, {
          pile,
          index,
          x,
          y,
          face: fanned ? "edge" : face,
          down: index < down,
          pinned: index >= down && index < pinned,
          buried,
        });
      });
    }
    return places;
  }

  /** The faces that a card usually wears in this game. @param {Position} board */
  usualFaces({ stacks }) {
    const fanned = stacks.some(({ pile, fan = 1 }) => pile !== STOCK && fan > 1);
    return fanned ? [this.#faces[0], "edge"] : [this.#faces[0]];
  }

  /** Where a pile's first card would lie. @param {Stack} stack */
  baseOf(stack) {
    return this.#heaped({ ...stack, cards: [0] }).at(0);
  }

  /** What a pile covers. `HOME` covers all the foundations. @param {Position} board @param {Pile} pile @returns {Box} */
  boxOf(board, pile) {
    if (pile === HOME) {
      const homes = [...this.slots].filter(([each]) => isHome(each)).map(([, box]) => box);
      const [first, last] = [homes[0], homes[homes.length - 1]];
      const [width, height] = [last.x + last.width - first.x, last.y + last.height - first.y];
      return { ...first, width, height };
    }
    const [slot, stack] = [this.#slot(pile), stackOf(board, pile)];
    if (!isColumn(pile) || !stack.cards.length) return slot;
    return {
      ...slot,
      height: slot.height + this.#spread(stack).at(stack.cards.length - 1).y - slot.y,
    };
  }

  /** What a pile answers to: its box, the gaps around it, and all the felt below a column. @param {Position} board @param {Pile} pile @returns {Box} */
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
   * @param {Position} board @param {number} x @param {number} y
   * @returns {Spot | null}
   */
  spotAt(board, x, y) {
    const stack = board.stacks.find(({ pile }) => {
      const box = this.reachOf(board, pile);
      return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
    });
    if (!stack) return null;
    const { pile, cards } = stack;
    if (isHome(pile) && !board.runLength(pile)) return { pile: HOME, count: 0 };
    const box = this.boxOf(board, pile);
    if (pile === STOCK || !cards.length || y > box.y + box.height + AISLE * box.width)
      return { pile, count: 0 };
    if (!isColumn(pile)) return { pile, count: 1 };
    const { at } = this.#spread(stack);
    return {
      pile,
      count:
        cards.length -
        Math.max(
          0,
          cards.findLastIndex((_, index) => at(index).y <= y),
        ),
    };
  }

  /** @param {Pile} pile */
  #slot(pile) {
    return /** @type {Box} */ (this.slots.get(pile));
  }

  /** How a pile that is no column lies: squared up, but for any fan at its top. @param {Stack} stack */
  #heaped({ pile, cards, fan = 1, packet = 1 }) {
    const { x, y, width } = this.#slot(pile);
    const step = (width - this.card.width) / Math.max(1, fan - 1);
    const packets = Math.ceil(cards.length / packet);
    const shown = Math.min(fan, packets);
    /** @param {number} index */
    const at = (index) => {
      const inFan = Math.max(0, Math.floor(index / packet) - (packets - shown));
      return { x: x + Math.round((inFan + (this.#fromRight ? fan - shown : 0)) * step), y };
    };
    return { face: this.#faces[0], at };
  }

  /**
   * How a column is spread. Its face-down cards close up first. Squeezed too tight for one face's
   * index, it takes the next face, whose index is shorter.
   * @param {Stack} stack
   */
  #spread({ pile, cards, down }) {
    const covered = Math.max(0, cards.length - down - 1);
    const forBacks = (this.#free - covered * STEP[this.#faces[0]].usual) / Math.max(1, down);
    const backStep = Math.max(BACK_STEP.least, Math.min(BACK_STEP.most, forBacks));
    const room = covered ? (this.#free - down * backStep) / covered : Infinity;
    const face = this.#faces.find((each) => room >= STEP[each].least) ?? "large";
    const { usual, most } = STEP[face];
    const roomy = Math.max(usual, Math.min(most, this.#free / (SPREAD_FOR - 1)));
    const { x, y, width } = this.#slot(pile);
    const step = Math.max(1, Math.min(room, roomy) * width);
    /** @param {number} index */
    const at = (index) => {
      const backs = Math.min(index, down);
      return { x, y: y + Math.round(backs * backStep * width + (index - backs) * step) };
    };
    return { face, at };
  }
}

/** @param {Position} board @param {Pile} pile */
const stackOf = (board, pile) =>
  /** @type {Stack} */ (board.stacks.find((each) => each.pile === pile));
