import { t } from "../i18n/index.js";
import { HOME, STOCK, WASTE, destination } from "../games/piles.js";
import { nameOf } from "../games/words.js";
import { GameError } from "../rules/errors.js";
import { afterPaint } from "./motion.js";
import { preferences } from "./preferences.js";

/** @import { Move, Pile, Position } from "../games/index.js" */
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
  #heldCards = "";
  /** What the last tap found. @type {{board: Position, spot: Spot} | null} */
  #tapped = null;

  /** @param {Table} table @param {Player} player */
  constructor(table, player) {
    this.#table = table;
    this.#player = player;
    // A face that arrives late may send cards home from under the hand.
    table.addEventListener("drawn", () => {
      if (this.held && `${this.#cardsAt(this.held)}` !== this.#heldCards) this.release();
    });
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
    const { board } = this;
    if (!board || !spot) return this.release();
    // Every tap on the stock counts, however quick.
    if (spot.pile === STOCK) return this.#draw(board);
    const held = this.#heldFor(spot.pile);
    const first = this.#tapped;
    this.#tapped = { board, spot };
    // Whatever was held before, a double tap sends its card home, unless its first half was a move.
    if (again && first?.board.equals(board)) {
      const home = { from: first.spot.pile, to: HOME, count: first.spot.count };
      if (!board.refusalOf(home)) return this.play(home);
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
    const { board } = this;
    if (!board) return;
    if (pile === STOCK) return this.#draw(board);
    const held = this.#heldFor(pile);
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
    if (board && spot.pile === STOCK) return this.#draw(board);
    if (!board || !this.canLift(spot)) return;
    const { pile, count, loose } = spot;
    try {
      this.play(board.bestMove(pile, loose ? undefined : count));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.#refuse(spot, error);
    }
  }

  /** Makes a move, or says why not. @param {Move} move */
  play(move) {
    if (!this.board) return;
    const refusal = this.board.refusalOf(move);
    if (refusal) return this.#refuse({ pile: move.from, count: move.count }, refusal);
    // The cards keep their look for one frame, so that they set off without being painted again.
    if (this.held) afterPaint(() => this.held || this.#table.mark("held", []));
    this.held = null;
    this.#player.move(move);
  }

  /** Whether these cards can be picked up together. If not, says why. @param {Spot} spot */
  canLift(spot) {
    const refusal = this.board?.refusalToLift(spot.pile, spot.count);
    if (refusal) this.#refuse(spot, refusal);
    return refusal === null;
  }

  release() {
    if (!this.held) return;
    this.held = null;
    this.#table.mark("held", []);
  }

  /** @param {Position} board @param {NonNullable<Hand["held"]>} held */
  #hold(board, held) {
    const cards = this.#cardsAt(held);
    const [card, count] = [nameOf(board, cards[0]), cards.length];
    this.held = held;
    this.#heldCards = `${cards}`;
    this.#table.mark("held", cards);
    this.#player.say(
      count > 1
        ? t("Holding the run of {count} from the {card}.", { count, card })
        : t("Holding the {card}.", { card }),
    );
  }

  /** @param {Position} board @param {NonNullable<Hand["held"]>} held @param {Pile} pile */
  #placeOn(board, { pile: from, count, loose }, pile) {
    const to = destination(pile);
    this.play(loose ? board.moveBetween(from, to) : { from, to, count });
  }

  /** @param {Position} board */
  #draw({ draw }) {
    if (draw) this.play(draw);
  }

  /** Nothing can be put on the waste, so reaching for it lets go of any other card. @param {Pile} pile */
  #heldFor(pile) {
    if (pile === WASTE && this.held?.pile !== WASTE) this.release();
    return this.held;
  }

  /** @param {Spot} spot */
  #cardsAt({ pile, count }) {
    return this.#table.board?.cardsIn(pile).slice(-count) ?? [];
  }

  /** @param {Spot} spot @param {GameError} refusal */
  #refuse(spot, refusal) {
    this.release();
    this.#table.shake(this.#cardsAt(spot));
    this.#player.refuse(refusal.message);
  }
}
