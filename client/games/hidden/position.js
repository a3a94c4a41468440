// What positions with face-down cards share. The refusals are the server's, word for word.

import { t } from "../../i18n/index.js";
import { cardName } from "../../rules/cards.js";
import { GameError, refusalIn } from "../../rules/errors.js";
import { sentences } from "../../ui/format.js";
import { HOME, STOCK, isColumn, isHome } from "../piles.js";
import { describeColumnEnd, describeFollowers } from "../words.js";

/** @import { Card, CardId, GameType, Move, Pile, Position, Stack } from "../index.js" */

/** @typedef {{cards: readonly number[], down: number}} Cards */
/** @typedef {Readonly<Record<Pile, Cards>>} Piles */

/**
 * What each game's position must add.
 * @typedef {object} OwnRules
 * @property {Move} draw
 * @property {number} progress
 * @property {boolean} outOfMoves
 * @property {(move: Move) => Ruled} moved Checks a move and makes it, without the faces that it turns.
 * @property {(to: Pile, face: Card, count: number) => boolean} takes Whether a pile is known to take a run.
 * @property {() => Move | null} nextToFinish A move that needs no thought, when all cards are known.
 */

/** @typedef {HiddenPosition & OwnRules & Position} Ruled */

export const stillTurning = () =>
  new GameError("not_known_yet", t("That card is still turning over."));

/** @param {Move} move */
export function checkCount({ count }) {
  if (Number.isInteger(count) && count >= 1) return;
  throw new GameError("bad_count", t("A move takes at least 1 card, not {count}.", { count }));
}

/** Piles of ids. It is given only the faces that the player has seen, so no answer betrays another. */
export class HiddenPosition {
  /** @param {GameType} type @param {Piles} piles @param {ReadonlyMap<CardId, Card>} faces Shared with the game. */
  constructor(type, piles, faces) {
    this.type = type;
    this.piles = piles;
    this.faces = faces;
  }

  /** @returns {Stack[]} */
  get stacks() {
    return Object.entries(this.piles).map(([pile, cards]) => ({ pile, ...cards }));
  }

  get columns() {
    return Object.keys(this.piles).filter(isColumn);
  }

  get home() {
    return this.#count(isHome);
  }

  get won() {
    return !this.#count((pile) => !isHome(pile));
  }

  /** How many cards are face down in the columns. */
  get down() {
    return this.columns.reduce((sum, pile) => sum + this.piles[pile].down, 0);
  }

  get turning() {
    return Object.keys(this.piles).filter((pile) =>
      this.faceUp(pile).some((card) => !this.faces.has(card)),
    );
  }

  /** Equal for positions of one deal that differ only in the order of their columns. */
  get key() {
    const columns = this.columns.map((pile) => `${this.piles[pile].cards}`);
    return `${columns.sort().join(" ")}|${this.piles[STOCK].cards}|${this.home}`;
  }

  /** @param {Position} other */
  equals(other) {
    /** @param {Pick<Position, "type" | "stacks" | "faceOf">} board */
    const seen = (board) =>
      JSON.stringify([
        board.type.variant.name,
        board.stacks.map(({ cards, down }) => [
          cards,
          cards.slice(down).map((card) => board.faceOf(card)),
        ]),
      ]);
    return seen(this) === seen(other);
  }

  /** @param {Pile} pile */
  cardsIn(pile) {
    return this.piles[pile]?.cards ?? [];
  }

  /** @param {Pile} pile */
  faceUp(pile) {
    return this.cardsIn(pile).slice(this.piles[pile]?.down);
  }

  /** @param {CardId} card */
  faceOf(card) {
    return this.faces.get(card) ?? null;
  }

  /** The face of the `count`th card from a pile's end, if it has been seen. @param {Pile} pile */
  faceAt(pile, count = 1) {
    return this.faceOf(this.cardsIn(pile).at(-count) ?? -1);
  }

  /** Gives a face that a rule cannot do without. @param {CardId} card */
  known(card) {
    const face = this.faceOf(card);
    if (!face) throw stillTurning();
    return face;
  }

  /** Replaces some piles. A column's last card turns up. @param {Record<Pile, readonly number[]>} changes @returns {this} */
  with(changes) {
    const piles = { ...this.piles };
    for (const [pile, cards] of Object.entries(changes)) {
      const down = Math.max(0, Math.min(piles[pile].down, cards.length - 1));
      piles[pile] = { cards, down: pile === STOCK ? cards.length : down };
    }
    return Reflect.construct(this.constructor, [this.type, piles, this.faces]);
  }

  /** Moves cards, and asks no rule. @param {Move} move */
  shifted({ from, to, count }) {
    const cards = this.cardsIn(from);
    return this.with({
      [from]: cards.slice(0, -count),
      [to]: [...this.cardsIn(to), ...cards.slice(-count)],
    });
  }

  /** Gives a column's last cards, if they are there and face up. @param {Move} move */
  liftedFromColumn({ from, to, count }) {
    const { cards, down } = this.piles[from];
    const held = cards.length;
    if (from === to) throw new GameError("same_pile", t("That card is already there."));
    if (!held) throw new GameError("empty_pile", t("That column is empty."));
    if (count > held) {
      throw new GameError(
        "too_few_cards",
        t("That move takes {count} cards, and the pile has {held}.", { count, held }),
      );
    }
    if (count > held - down)
      throw new GameError("face_down", t("A card that is face down cannot move."));
    return cards.slice(-count);
  }

  /** Does whatever follows a move by itself, once the cards that it turned are known. */
  settled() {
    return this;
  }

  /** Lists what autoplay would send home. @param {Move} _last The player's last own move. @returns {Move[]} */
  safeMoves(_last) {
    return [];
  }

  /** Says how little a tap wants a legal move. @param {Move} move @returns {number} */
  reluctance({ to }) {
    return to === HOME ? 0 : this.cardsIn(to).length ? 1 : 2;
  }

  /** @param {string} _key @returns {Pile | undefined} */
  destinationFor(_key) {
    return undefined;
  }

  /** @this {Ruled} @param {Move} move */
  refusalOf(move) {
    return refusalIn(() => this.moved(move));
  }

  /** @this {Ruled} @param {Pile} from @param {number} count @returns {GameError | null} */
  refusalToLift(from, count) {
    if (count <= this.runLength(from)) return null;
    // The rules look at what is lifted before where it goes, so any column gives the reason.
    return this.refusalOf({ from, to: from === "t0" ? "t1" : "t0", count });
  }

  /**
   * Lists the legal moves out of a pile, the longest first. Columns start to the right of the
   * source, so that more taps visit each one that fits.
   * @this {Ruled} @param {Pile} from @returns {Move[]}
   */
  movesFrom(from) {
    const { columns } = this;
    const next = columns.indexOf(from) + 1;
    const places = [
      ...(isHome(from) ? [] : [HOME]),
      ...columns.slice(next),
      ...columns.slice(0, next),
    ];
    const moves = [];
    for (let count = this.runLength(from); count > 0; count--) {
      const face = this.faceAt(from, count);
      for (const to of places) {
        if (face && to !== from && this.takes(to, face, count)) moves.push({ from, to, count });
      }
    }
    return moves;
  }

  /** Lists the legal moves, but for the stock's. @this {Ruled} @returns {Move[]} */
  cardMoves() {
    return Object.keys(this.piles).flatMap((pile) => this.movesFrom(pile));
  }

  /** @this {Ruled} @param {Pile} from @param {number} [count] @returns {Move} */
  bestMove(from, count) {
    /** @param {Move} move */
    const pointless = ({ to, count }) =>
      isColumn(from) &&
      isColumn(to) &&
      count === this.cardsIn(from).length &&
      !this.cardsIn(to).length;
    const [best] = this.movesFrom(from)
      .filter((move) => move.count === (count ?? move.count) && !pointless(move))
      .sort((a, b) => this.reluctance(a) - this.reluctance(b));
    if (best) return best;
    const card = cardName(this.known(this.cardsIn(from).at(-(count ?? 1)) ?? -1));
    throw new GameError("no_place", t("The {card} has nowhere to go.", { card }));
  }

  /** @this {Ruled} @param {Pile} from @param {Pile} to @returns {Move} */
  moveBetween(from, to) {
    return this.movesFrom(from).find((move) => move.to === to) ?? { from, to, count: 1 };
  }

  /** A card that is still turning is left to be spoken when it is known. @this {Ruled} @param {Position} before @param {Move} move @param {readonly Pile[]} turning @returns {string} */
  describeTurn(before, move, turning = this.turning) {
    const uncovered = Object.keys(this.piles).filter((pile) => {
      const top = this.cardsIn(pile).at(-1);
      const placed =
        pile === move.to && top === before.cardsIn(move.from).at(-1) && move.from !== STOCK;
      return (
        top !== before.cardsIn(pile).at(-1) && !placed && !isHome(pile) && !turning.includes(pile)
      );
    });
    return sentences(
      before.describeMove(move),
      describeFollowers(before, this, move),
      ...uncovered.map((pile) =>
        isColumn(pile) ? describeColumnEnd(this, pile) : this.describePile(pile),
      ),
    );
  }

  /** @param {(pile: Pile) => boolean} wanted */
  #count(wanted) {
    return Object.keys(this.piles)
      .filter(wanted)
      .reduce((sum, pile) => sum + this.piles[pile].cards.length, 0);
  }
}
