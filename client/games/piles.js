// The kinds of pile, which every game names by the same first letters.

/** @import { Move, Pile } from "./index.js" */

/** Where a move sends a card home. Each foundation's own name adds its suit or its number. */
export const HOME = "f";
export const STOCK = "s";
export const WASTE = "w";

/** @param {Pile} pile */
export const isColumn = (pile) => /^t\d$/.test(pile);

/** @param {Pile} pile */
export const isCell = (pile) => pile[0] === "c";

/** @param {Pile} pile */
export const isHome = (pile) => pile[0] === HOME;

/** Names a pile as a move's destination, where any foundation stands for the right one. @param {Pile} pile */
export const destination = (pile) => (isHome(pile) ? HOME : pile);

/** Whether a move turns or deals the stock, or refills it. @param {Move} move */
export const isDraw = ({ from, to }) => from === STOCK || to === STOCK;

/** From 1, as players count. @param {Pile} column */
export const numberOf = (column) => Number(column[1]) + 1;
