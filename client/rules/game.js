import { t } from "../i18n/index.js";
import { autoplay } from "./autoplay.js";
import { GameError } from "./errors.js";
import { isStuck } from "./stuck.js";

/** @import { Board } from "./board.js" */
/** @import { Move } from "./piles.js" */

/** @typedef {{type: "move"} & Move} MoveAction */
/** @typedef {MoveAction | {type: "undo"} | {type: "restart"}} Action As on the wire. */
/** @typedef {{before: Board, move: MoveAction, autoplay: boolean, automatic: Move[], after: Board}} Turn */

/** Play from one opening position. A refused action leaves the game as it was. */
export class Game {
  /** Every action so far, those taken back included. @type {Action[]} */
  actions = [];
  /** The current line of play. @type {Turn[]} */
  #line = [];
  /** Moves taken back, the next to redo last. @type {Turn[]} */
  #undone = [];

  /** @param {Board} opening */
  constructor(opening, { autoplay = true } = {}) {
    this.opening = opening;
    this.autoplay = autoplay;
  }

  get board() {
    return this.#line.at(-1)?.after ?? this.opening;
  }

  /** The current line. @returns {readonly Turn[]} */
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

  get stuck() {
    return isStuck(this.board);
  }

  /** Stuck in the strictest sense: the game is not won, and no move at all is legal. */
  get outOfMoves() {
    return !this.won && Boolean(this.board.legalMoves().next().done);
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
   * @returns {Move[]} The automatic moves that followed it.
   */
  apply(action) {
    const { type } = action;
    if (type === "move") {
      return this.#play({ type, from: action.from, to: action.to, count: action.count });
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

  /** @param {MoveAction} move */
  #play(move) {
    const played = this.board.play(move);
    const { board, moves } = this.autoplay ? autoplay(played) : { board: played, moves: [] };
    if (JSON.stringify(this.#undone.pop()?.move) !== JSON.stringify(move)) this.#undone = [];
    this.#line.push({
      before: this.board,
      move,
      autoplay: this.autoplay,
      automatic: moves,
      after: board,
    });
    this.actions.push(move);
    return moves;
  }
}
