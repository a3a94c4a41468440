// A game's standing line, and what the server's solver and text formats make of it.

import { api } from "../net/api.js";

/** @import { Wire } from "../net/protocol.js" */
/** @import { Board, Game, Move } from "../rules/index.js" */
/** @import { Handover } from "./handover.js" */

/** @typedef {Omit<Handover, "opening" | "moves"> & {opening: Board, moves: (Move & {automatic?: boolean})[]}} Line */

/** @typedef {Wire["ReviewAnswer"]} Review */

/**
 * A line has one autoplay rule. If that was switched along the way, the automatic moves are spelt out.
 * @param {Game} game
 * @param {number | null} deal
 * @returns {Line}
 */
export function lineOf({ opening, turns, autoplay }, deal) {
  const steady = turns.every((turn) => turn.autoplay === autoplay);
  const moves = turns.flatMap(({ move: { from, to, count }, automatic }) => [
    { from, to, count },
    ...(steady ? [] : automatic.map((move) => ({ ...move, automatic: true }))),
  ]);
  const { variant, cells } = opening.rules;
  return { variant: variant.name, cells, autoplay: steady && autoplay, deal, opening, moves };
}

/** How many of a line's first `length` moves the player made. @param {Line} line @param {number} length */
export const ownMoves = ({ moves }, length) =>
  moves.slice(0, length).filter((move) => !move.automatic).length;

/** @param {Line} line @returns {Promise<Wire["HintAnswer"]>} */
export const askHint = (line) => ask("solver/hint", line);

/** @param {Line} line @returns {Promise<Review>} */
export const askReview = (line) => ask("solver/review", line);

/** @param {Line} line @returns {Promise<Wire["GameAsText"]>} */
export const askText = (line) => ask("text/write", line);

/** @param {string} path @param {Line} line */
function ask(path, { variant, cells, autoplay, deal, opening, moves }) {
  const start =
    deal === null ? { board: { columns: opening.columns, cells: opening.cells } } : { deal };
  const plain = moves.map(({ from, to, count }) => ({ from, to, count }));
  const body = { variant, cells, autoplay, ...start, moves: plain };
  return api("POST", path, { body, search: path.startsWith("solver/") });
}
