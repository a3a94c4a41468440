/** @typedef {string} Pile As on the wire: t0 to t7, c0 to c7, or f. */
/** @typedef {{from: Pile, to: Pile, count: number, auto?: boolean}} Move The last `count` cards of `from` go to `to`. */

export const COLUMNS = Array.from({ length: 8 }, (_, index) => `t${index}`);
export const CELLS = Array.from({ length: 8 }, (_, index) => `c${index}`);
export const HOME = "f";

/** @param {Pile} pile */
export const isColumn = (pile) => COLUMNS.includes(pile);

/** @param {Pile} pile */
export const isCell = (pile) => CELLS.includes(pile);

/** A column's or a cell's place from the left, from 0. @param {Pile} pile */
export const indexOf = (pile) => Number(pile[1]);
