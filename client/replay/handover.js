// A game carried into practice by a link. It rides in the fragment, where no proxy limits its length.

/** @import { Board, Move } from "../rules/index.js" */

/**
 * @typedef {object} Handover
 * @property {string} variant
 * @property {number} cells
 * @property {boolean} autoplay
 * @property {number | null} deal
 * @property {Pick<Board, "columns" | "cells">} opening Needed only where there is no `deal`.
 * @property {readonly Move[]} moves The standing line: none that was undone, and no automatic one.
 */

/**
 * A relative address that opens practice after these moves, each of which can be undone. Practice
 * asks before it drops a game that is underway.
 * @param {Handover} game
 */
export function practiceLink({ variant, cells, autoplay, deal, opening, moves }) {
  const piles = () => [...opening.columns.map((column) => column.join("")), ...opening.cells];
  const fields = new URLSearchParams({
    variant,
    cells: `${cells}`,
    autoplay: autoplay ? "on" : "off",
    ...(deal === null ? { board: piles().join(".") } : { deal: `${deal}` }),
    moves: moves
      .map(({ from, to, count }) => `${from}${to}${count > 1 ? `x${count}` : ""}`)
      .join("."),
  });
  return `play#${fields}`;
}
