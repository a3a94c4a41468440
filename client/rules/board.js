import { DECK, KING, RANKS, SUITS, cardOf, rankOf, suitOf } from "./cards.js";
import { checkMove } from "./legality.js";
import { CELLS, COLUMNS, HOME, indexOf, isColumn } from "./piles.js";
import { builds } from "./variants.js";

/** @import { Card } from "./cards.js" */
/** @import { Move, Pile } from "./piles.js" */
/** @import { Rules } from "./variants.js" */

/** An immutable position. A column's last card is the one that can move. */
export class Board {
  /**
   * @param {Rules} rules
   * @param {readonly (readonly Card[])[]} columns
   * @param {readonly (Card | null)[]} cells
   * @param {readonly number[]} foundations The highest rank home in each of `SUITS`.
   */
  constructor(rules, columns, cells, foundations = [0, 0, 0, 0]) {
    this.rules = rules;
    this.columns = columns;
    this.cells = cells;
    this.foundations = foundations;
  }

  get home() {
    return this.foundations.reduce((sum, rank) => sum + rank);
  }

  get won() {
    return this.home === DECK.length;
  }

  /** Equal for boards that differ only in the order of their columns and cells. */
  get position() {
    return `${this.columns.map(String).sort().join(" ")}|${[...this.cells].sort()}`;
  }

  /** The columns, then the cells that these rules have. */
  get piles() {
    return [...COLUMNS, ...CELLS.slice(0, this.cells.length)];
  }

  /** @param {object} other */
  equals(other) {
    return JSON.stringify(this) === JSON.stringify(other);
  }

  /** The cards of a column or a cell. @param {Pile} pile @returns {readonly Card[]} */
  cardsIn(pile) {
    if (isColumn(pile)) return this.columns[indexOf(pile)];
    const card = this.cells[indexOf(pile)];
    return card ? [card] : [];
  }

  /** Each card that nothing covers: the columns' from left to right, then the cells'. */
  *exposed() {
    for (const pile of this.piles) {
      const card = this.cardsIn(pile).at(-1);
      if (card) yield { pile, card };
    }
  }

  /** @param {Card} card */
  canGoHome(card) {
    return this.foundations[suitOf(card)] + 1 === rankOf(card);
  }

  /** Whether a column would take this card. @param {Card} card @param {Pile} column */
  fits(card, column) {
    const last = this.cardsIn(column).at(-1);
    if (last) return builds(this.rules, card, last);
    return rankOf(card) === KING || !this.rules.variant.kingsOnly;
  }

  /** How many of a pile's last cards are in order. @param {Pile} pile */
  runLength(pile) {
    const cards = this.cardsIn(pile);
    let top = Math.max(0, cards.length - 1);
    while (top > 0 && builds(this.rules, cards[top], cards[top - 1])) top--;
    return cards.length - top;
  }

  /** The longest run that can move onto a card, or into an empty column. */
  runLimit({ intoEmpty = false } = {}) {
    const throughCells = this.cells.filter((card) => !card).length + 1;
    if (this.rules.variant.kingsOnly) return throughCells;
    const emptyColumns = this.columns.filter((column) => !column.length).length;
    return throughCells << Math.max(0, emptyColumns - Number(intoEmpty));
  }

  /** The position after `move`. Throws a `GameError` if the rules forbid it. @param {Move} move @returns {this} */
  play(move) {
    const run = checkMove(this, move);
    const columns = [...this.columns];
    const cells = [...this.cells];
    const foundations = [...this.foundations];
    const [from, to] = [indexOf(move.from), indexOf(move.to)];
    if (isColumn(move.from)) columns[from] = columns[from].slice(0, -run.length);
    else cells[from] = null;
    if (move.to === HOME) foundations[suitOf(run[0])] += 1;
    else if (isColumn(move.to)) columns[to] = [...columns[to], ...run];
    else cells[to] = run[0];
    return Reflect.construct(this.constructor, [this.rules, columns, cells, foundations]);
  }

  /** Every move that `play` accepts. @returns {Generator<Move>} */
  *legalMoves() {
    const limits = this.columns.map((column) => this.runLimit({ intoEmpty: !column.length }));
    for (const { pile: from, card: last } of this.exposed()) {
      if (this.canGoHome(last)) yield { from, to: HOME, count: 1 };
      const cards = this.cardsIn(from);
      for (let count = 1; count <= this.runLength(from); count++) {
        for (const [index, to] of COLUMNS.entries()) {
          if (count <= limits[index] && this.fits(cards[cards.length - count], to)) {
            yield { from, to, count };
          }
        }
      }
      for (const [index, held] of this.cells.entries()) {
        if (!held) yield { from, to: CELLS[index], count: 1 };
      }
    }
  }
}

/**
 * A board as the wire gives it. Whatever is in no column or cell is home.
 * @param {{columns: readonly (readonly Card[])[], cells: readonly (Card | null)[]}} layout
 * @param {Rules} rules
 */
export function boardFrom({ columns, cells }, rules) {
  const inPlay = new Set([...columns.flat(), ...cells]);
  const foundations = [...SUITS].map((_, suit) => {
    let rank = 0;
    while (rank < RANKS.length && !inPlay.has(cardOf(rank + 1, suit))) rank++;
    return rank;
  });
  const allCells = Array.from({ length: rules.cells }, (_, index) => cells[index] ?? null);
  return new Board(rules, columns, allCells, foundations);
}
