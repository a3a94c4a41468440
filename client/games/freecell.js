// FreeCell and its variants: `rules/`, behind the protocol of index.js.

import { rich, t } from "../i18n/index.js";
import { Board, CELLS, COLUMNS, Game, HOME, KING, SUITS, VARIANTS } from "../rules/index.js";
import { bestMove, bestMoveFrom, boardFrom, cardName, cardOf, deal } from "../rules/index.js";
import { isCell, isColumn, moveBetween, rankOf, refusalOf, rulesOf } from "../rules/index.js";
import { formatList, sentences } from "../ui/format.js";
import { FREECELLS } from "./catalogue.js";
import { describeColumn, describeColumnEnd, describeFollowers } from "./words.js";
import { describeMove, describeSuit, nameOf } from "./words.js";

/** @import { Rules } from "../rules/index.js" */
/** @import { CardId, GameType, KeyHelp, Move, Options, Pile, Position, Shown, Stack } from "./index.js" */

/** A King at the foot of a column of seven, with its whole run. */
const LONGEST_COLUMN = 19;
/** Cells past the fourth are lettered as Freecell Solver does, which skips h. */
const CELL_KEYS = "abcdefgk";

/** @type {KeyHelp[]} */
const KEY_HELP = [
  [["1–8"], t("A column. Name where from, then where to.")],
  [["A–D"], t("A cell. Further cells are E, F, G and K.")],
  [["0"], t("To any free cell.")],
  [["H"], t("Home, to the foundation.")],
];

/** @type {Map<string, GameType>} */
const types = new Map();

/** @param {{name: string}} variant @param {number} cells @returns {GameType} */
export function gameType({ name }, cells) {
  const type = types.get(`${name}:${cells}`) ?? typeFor(rulesOf(name, cells));
  types.set(`${name}:${cells}`, type);
  return type;
}

/** @param {Rules} rules @returns {GameType} */
function typeFor(rules) {
  const cells = CELLS.slice(0, rules.cells);
  return {
    variant: FREECELLS[VARIANTS.indexOf(rules.variant)],
    cells: rules.cells,
    depth: LONGEST_COLUMN,
    keyHelp: KEY_HELP,
    keys: new Map([
      ...cells.map((pile, index) => /** @type {const} */ ([pile, CELL_KEYS[index]])),
      [HOME, "h"],
      ...COLUMNS.map((pile, index) => /** @type {const} */ ([pile, `${index + 1}`])),
    ]),
    start: (number, options) => new FreeCellGame(deal(number, rules), options),
    follow: ({ columns = [], cells = [] }, options) =>
      new FreeCellGame(boardFrom({ columns, cells }, rules), options),
    arrange(piles, options) {
      const board = new Board(
        rules,
        COLUMNS.map((pile) => piles[pile]?.match(/\S+/g) ?? []),
        cells.map((pile) => piles[pile] || null),
        [...SUITS].map((suit) => rankOf(piles[HOME + suit] ?? "")),
      );
      return new FreeCellGame(board, options);
    },
  };
}

/** A `Game` of `rules/` whose boards can be put on a table. @extends {Game<FreeCellPosition>} */
export class FreeCellGame extends Game {
  /** @type {Shown} */
  seen = [];

  /** @param {Board} opening @param {Options} [options] */
  constructor({ rules, columns, cells, foundations }, options) {
    super(new FreeCellPosition(rules, columns, cells, foundations), options);
  }

  get type() {
    return this.opening.type;
  }

  /** The share that is gone of the cards dealt directly onto a lower one. Only a win gets 100. */
  get progress() {
    const [dealt, left] = [blocks(this.opening), blocks(this.board)];
    return this.won ? 100 : Math.floor((Math.max(0, dealt - left) * 99) / Math.max(1, dealt));
  }

  /** Every face is known from the deal. */
  learn() {}

  due() {
    return [];
  }

  finish() {
    return [];
  }
}

class FreeCellPosition extends Board {
  /** @type {Stack[] | undefined} */
  #stacks;

  get type() {
    return gameType(this.rules.variant, this.rules.cells);
  }

  get stacks() {
    return (this.#stacks ??= [
      ...this.foundations.map((top, index) => {
        const cards = Array.from({ length: top }, (_, below) => cardOf(below + 1, index));
        return { pile: HOME + SUITS[index], cards, down: 0, suit: SUITS[index] };
      }),
      ...this.piles.map((pile) => ({ pile, cards: this.cardsIn(pile), down: 0 })),
    ]);
  }

  get turning() {
    return [];
  }

  get draw() {
    return null;
  }

  /** @param {CardId} card */
  faceOf(card) {
    return `${card}`;
  }

  /** @param {Pile} from @param {number} count */
  refusalToLift(from, count) {
    // The rules look at what is lifted before where it goes, so any destination gives the reason.
    return count <= this.runLength(from) ? null : refusalOf(this, { from, to: HOME, count });
  }

  /** @param {Move} move */
  refusalOf(move) {
    return refusalOf(this, move);
  }

  /** @param {Pile} from @param {number} [count] */
  bestMove(from, count) {
    return count ? bestMove(this, from, count) : bestMoveFrom(this, from);
  }

  /** @param {Pile} from @param {Pile} to */
  moveBetween(from, to) {
    return moveBetween(this, from, to);
  }

  /** @param {string} key */
  destinationFor(key) {
    const cells = key === "0" ? this.piles.filter(isCell) : [];
    return cells.find((pile) => !this.cardsIn(pile).length) ?? cells[0];
  }

  /** @param {Pile} pile @returns {string} */
  describePile(pile) {
    if (isColumn(pile)) return describeColumn(this, pile);
    if (pile === HOME) {
      const suits = this.foundations.map((rank, suit) => describeSuit(SUITS[suit], rank));
      return t("Foundations: {suits}", { suits: formatList(suits, "unit") });
    }
    const [cell, [card]] = [letterOf(pile), this.cardsIn(pile).map(cardName)];
    return card ? t("Cell {cell}: {card}", { cell, card }) : t("Cell {cell}: empty", { cell });
  }

  /** @param {Move} move @returns {string} */
  describeMove(move) {
    if (!isCell(move.to)) return describeMove(this, move);
    const card = nameOf(this, this.cardsIn(move.from).at(-1));
    return t("{card} to cell {cell}.", { card, cell: letterOf(move.to) });
  }

  /** @param {Position} before @param {Move} move @returns {string} */
  describeTurn(before, move) {
    return sentences(
      before.describeMove(move),
      describeFollowers(before, this, move),
      isColumn(move.from) && describeColumnEnd(this, move.from),
    );
  }

  /** @param {(n: number) => Node} figure */
  summary(figure) {
    // With many empty columns the limit runs into hundreds, but no run is longer than a suit.
    return rich("Longest run: {ontoCard} onto a card, {intoEmpty} into an empty column", {
      ontoCard: figure(Math.min(KING, this.runLimit())),
      intoEmpty: figure(Math.min(KING, this.runLimit({ intoEmpty: true }))),
    });
  }
}

/** @param {Pile} cell */
const letterOf = (cell) => CELL_KEYS[CELLS.indexOf(cell)].toUpperCase();

/** @param {Board} board */
const blocks = ({ columns }) =>
  columns.flatMap((cards) =>
    cards.slice(1).filter((card, under) => rankOf(card) > rankOf(cards[under])),
  ).length;
