import { t } from "../i18n/index.js";
import { GameError, HOME, bestMove, bestMoveFrom, moveBetween, refusalOf } from "../rules/index.js";
import { preferences } from "./preferences.js";
import { describeHeld } from "./words.js";

/** @import { Board, Move, Pile } from "../rules/index.js" */
/** @import { Spot } from "./layout.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Player Whoever hears what the hand does.
 * @property {(move: Move) => void} move Given only legal moves.
 * @property {(reason: string) => void} refuse
 * @property {(text: string) => void} say
 */

/** The player's hand: what it holds, and what a tap or a key then means. */
export class Hand {
  /** With `loose`, no card was named, so the destination decides how many move. @type {(Spot & {loose?: boolean}) | null} */
  held = null;
  #table;
  #player;
  #locked = false;
  /** What the last tap found. @type {{board: Board, spot: Spot} | null} */
  #tapped = null;

  /** @param {Table} table @param {Player} player */
  constructor(table, player) {
    this.#table = table;
    this.#player = player;
  }

  /** The board, while it may be played on. */
  get board() {
    return this.#locked || this.#table.board?.won ? null : this.#table.board;
  }

  /** @param {boolean} locked */
  set locked(locked) {
    this.#locked = locked;
    if (locked) this.release();
  }

  /**
   * @param {Spot | null} spot
   * @param {boolean} again Whether this is the second half of a double tap.
   */
  tap(spot, again) {
    const { board, held } = this;
    if (!board || !spot) return this.release();
    const first = this.#tapped;
    this.#tapped = { board, spot };
    // Whatever was held before, a double tap sends its card home, unless its first half was a move.
    if (again && first?.board.equals(board)) {
      const home = { from: first.spot.pile, to: HOME, count: first.spot.count };
      if (!refusalOf(board, home)) return this.play(home);
    }
    if (held && held.pile !== spot.pile) return this.#placeOn(board, held, spot.pile);
    if (held && (again || held.count === spot.count || !spot.count)) return this.release();
    if (!spot.count) return;
    if (!preferences.oneTap) {
      if (this.canLift(spot)) this.#hold(board, spot);
    } else if (!again) this.playBest(spot);
  }

  /**
   * A whole pile was named, by key or by screen reader. Naming the held pile again lets go of one
   * card, which is how a part of a run is chosen.
   * @param {Pile} pile
   */
  choose(pile) {
    const { board, held } = this;
    if (!board) return;
    if (held?.pile === pile) {
      if (held.count > 1) return this.#hold(board, { pile, count: held.count - 1 });
      this.release();
      this.#player.say(t("Put back."));
    } else if (held) this.#placeOn(board, held, pile);
    else if (this.canLift({ pile, count: 1 })) {
      this.#hold(board, { pile, count: board.runLength(pile), loose: true });
    }
  }

  /** Takes more or fewer cards of the held run. @param {number} change */
  adjust(change) {
    const { board, held } = this;
    if (!board || !held) return;
    const count = Math.max(1, Math.min(held.count + change, board.runLength(held.pile)));
    this.#hold(board, { pile: held.pile, count });
  }

  /** Sends cards wherever one tap would. @param {NonNullable<Hand["held"]>} spot */
  playBest(spot) {
    const { board } = this;
    if (!board || !this.canLift(spot)) return;
    const { pile, count, loose } = spot;
    try {
      this.play(loose ? bestMoveFrom(board, pile) : bestMove(board, pile, count));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.#refuse(spot, error);
    }
  }

  /** Makes a move, or says why not. @param {Move} move */
  play(move) {
    if (!this.board) return;
    const refusal = refusalOf(this.board, move);
    if (refusal) return this.#refuse({ pile: move.from, count: move.count }, refusal);
    this.release();
    this.#player.move(move);
  }

  /** Whether these cards can be picked up together. If not, says why. @param {Spot} spot */
  canLift(spot) {
    const { board } = this;
    if (!board) return false;
    if (spot.pile !== HOME && spot.count <= board.runLength(spot.pile)) return true;
    // The rules look at what is lifted before where it goes, so any destination gives the reason.
    this.play({ from: spot.pile, to: HOME, count: spot.count });
    return false;
  }

  release() {
    this.held = null;
    this.#table.mark("held", []);
  }

  /** @param {Board} board @param {NonNullable<Hand["held"]>} held */
  #hold(board, held) {
    const cards = board.cardsIn(held.pile).slice(-held.count);
    this.held = held;
    this.#table.mark("held", cards);
    this.#player.say(describeHeld(cards));
  }

  /** @param {Board} board @param {NonNullable<Hand["held"]>} held @param {Pile} to */
  #placeOn(board, { pile: from, count, loose }, to) {
    this.play(loose ? moveBetween(board, from, to) : { from, to, count });
  }

  /** @param {Spot} spot @param {GameError} refusal */
  #refuse({ pile, count }, refusal) {
    this.release();
    if (pile !== HOME) this.#table.shake(this.board?.cardsIn(pile).slice(-count) ?? []);
    this.#player.refuse(refusal.message);
  }
}
