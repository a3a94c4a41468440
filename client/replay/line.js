// A game's standing line, and what the server's solver and text formats make of it.

import { loadedGame } from "../games/index.js";
import { api } from "../net/api.js";
import { isCell, isColumn } from "../rules/piles.js";

/** @import { Game, Move } from "../games/index.js" */
/** @import { Wire } from "../net/protocol.js" */
/** @import { Handover } from "./handover.js" */

/** @typedef {Omit<Handover, "moves"> & {moves: (Move & {automatic?: boolean})[]}} Line */

/** @typedef {Wire["ReviewAnswer"]} Review */

/**
 * A line has one autoplay rule. If that was switched along the way, the automatic moves are spelt
 * out. Those marked `auto` always are, since their game never makes them unasked.
 * @param {Game} game
 * @param {number | null} deal
 * @returns {Line}
 */
export function lineOf({ type, opening, turns, autoplay }, deal) {
  const steady = turns.every((turn) => turn.autoplay === autoplay);
  const moves = turns.flatMap(({ move, automatic }) => [
    onTheWire(move),
    ...automatic
      .filter(({ auto }) => auto || !steady)
      .map((each) => ({ ...onTheWire(each), automatic: true })),
  ]);
  /** @param {(pile: string) => boolean} kind */
  const facesIn = (kind) =>
    opening.stacks.filter(({ pile }) => kind(pile)).map(({ cards }) => cards.map(String));
  const cells = facesIn(isCell).map(([card = null]) => card);
  return {
    variant: type.variant.name,
    cells: type.cells,
    autoplay: (steady && autoplay) || moves.some(({ auto }) => auto),
    deal,
    ...(deal === null && { opening: { columns: facesIn(isColumn), cells } }),
    moves,
  };
}

/**
 * Gives a line's first moves, counted as a review counts them: an `auto` one goes with the last.
 * @param {Line} line @param {number} length
 */
export function firstMoves({ moves }, length) {
  const starts = moves.flatMap(({ auto }, index) => (auto ? [] : [index]));
  return moves.slice(0, starts[length]);
}

/** How many of a line's first `length` moves the player made. @param {Line} line @param {number} length */
export const ownMoves = (line, length) =>
  firstMoves(line, length).filter((move) => !move.automatic).length;

/** Plays a line's first moves. Its game must be loaded. @param {Line} line @param {number} length */
export function gameAfter(line, length) {
  const { deal, opening = {}, autoplay } = line;
  const type = loadedGame(line.variant, line.cells);
  const game = deal === null ? type.follow(opening, { autoplay }) : type.start(deal, { autoplay });
  for (const move of firstMoves(line, length)) game.apply({ type: "move", ...move });
  return game;
}

/** @param {Line} line @returns {Promise<Wire["HintAnswer"]>} */
export const askHint = (line) => ask("solver/hint", line);

/** @param {Line} line @returns {Promise<Review>} */
export const askReview = (line) => ask("solver/review", line);

/** @param {Line} line @returns {Promise<Wire["GameAsText"]>} */
export const askText = (line) => ask("text/write", line);

/** @param {string} path @param {Line} line */
function ask(path, { variant, cells, autoplay, deal, opening, moves }) {
  const start = deal === null ? { board: opening } : { deal };
  const body = { variant, cells, autoplay, ...start, moves: moves.map(onTheWire) };
  return api("POST", path, { body, search: path.startsWith("solver/") });
}

/** Keeps of a move only what the server reads. @param {Move} move @returns {Move} */
export const onTheWire = ({ from, to, count, auto }) => ({
  from,
  to,
  count,
  ...(auto && { auto }),
});
