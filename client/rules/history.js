import { t } from "../i18n/index.js";
import { GameError } from "./errors.js";

/** @import { Move } from "./piles.js" */

/** @typedef {{type: "move"} & Move} MoveAction */
/** @typedef {MoveAction | {type: "undo"} | {type: "restart"}} Action As on the wire. */

/**
 * @template Board
 * @typedef {{before: Board, move: MoveAction, autoplay: boolean, automatic: Move[], after: Board}} Turn
 */

/**
 * Play of any game from one opening, with undo and redo. A refused action leaves it as it was.
 * @template {{home: number, won: boolean, equals: (other: any) => boolean}} Board
 */
export class History {
  /** Every action so far, those taken back included. @type {Action[]} */
  actions = [];
  /** The current line of play. @type {Turn<Board>[]} */
  #line = [];
  /** Moves taken back, the next to redo last. @type {Turn<Board>[]} */
  #undone = [];

  /** @param {Board} opening */
  constructor(opening, { autoplay = true } = {}) {
    this.opening = opening;
    this.autoplay = autoplay;
  }

  get board() {
    return this.#line.at(-1)?.after ?? this.opening;
  }

  /** The current line. @returns {readonly Turn<Board>[]} */
  get turns() {
    return this.#line;
  }

  /** The length of the current line, without automatic moves. */
  get moves() {
    return this.#line.length;
  }

  get home() {
    return this.board.home;
  }

  get won() {
    return this.board.won;
  }

  /** The move that redo would send again, or null. */
  get redoMove() {
    const turn = this.#undone.at(-1);
    // If autoplay has been switched since, the line may have come out differently.
    return turn?.before.equals(this.board) ? turn.move : null;
  }

  /**
   * Throws a `GameError` if the rules forbid the action.
   * @param {Action} action
   * @returns {Move[]} The automatic moves that were part of it.
   */
  apply(action) {
    const { type } = action;
    if (type === "move") {
      const { from, to, count, auto = false } = action;
      return this.play({ type, from, to, count }, auto);
    }
    if (type !== "undo" && type !== "restart") {
      throw new GameError(
        "bad_action",
        t("An action is move, undo or restart, not {type}.", { type }),
      );
    }
    if (type === "undo" && !this.moves) {
      throw new GameError("nothing_to_undo", t("There is no move to take back."));
    }
    const takenBack = this.#line.splice(type === "undo" ? -1 : 0);
    this.#undone.push(...takenBack.reverse());
    this.actions.push({ type });
    return [];
  }

  /**
   * Each game checks a move here, and passes it to `enter`.
   * @abstract @protected @param {MoveAction} _move @param {boolean} _auto @returns {Move[]}
   */
  play(_move, _auto) {
    throw new TypeError("A game must define play.");
  }

  /** Adds a turn to the line. @protected @param {MoveAction} move @param {Move[]} automatic @param {Board} after */
  enter(move, automatic, after) {
    if (JSON.stringify(this.#undone.pop()?.move) !== JSON.stringify(move)) this.#undone = [];
    this.#line.push({ before: this.board, move, autoplay: this.autoplay, automatic, after });
    this.actions.push(move);
    return automatic;
  }
}
