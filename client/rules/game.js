import { autoplay } from "./autoplay.js";
import { History } from "./history.js";
import { isStuck } from "./stuck.js";

/** @import { Board } from "./board.js" */
/** @import { MoveAction } from "./history.js" */

/**
 * A game of FreeCell.
 * @template {Board} [Kind=Board]
 * @extends {History<Kind>}
 */
export class Game extends History {
  get stuck() {
    return isStuck(this.board);
  }

  /** Stuck in the strictest sense: the game is not won, and no move at all is legal. */
  get outOfMoves() {
    return !this.won && Boolean(this.board.legalMoves().next().done);
  }

  /** @param {MoveAction} move */
  play(move) {
    const played = this.board.play(move);
    const { board, moves } = this.autoplay ? autoplay(played) : { board: played, moves: [] };
    return this.enter(move, moves, board);
  }
}
