// Spider, with one, two or four suits: the twin of the server's games/spider/rules.py.

import { rich, t, tn } from "../i18n/index.js";
import { ACE, DECK, KING, cardName, rankName, rankOf, suitOf } from "../rules/cards.js";
import { GameError } from "../rules/errors.js";
import { nothingGoesOn } from "../rules/refusals.js";
import { hiddenType } from "./hidden/game.js";
import { HiddenPosition, checkCount, stillTurning } from "./hidden/position.js";
import { HOME, STOCK, isColumn } from "./piles.js";
import { describeColumn, describeMove } from "./words.js";

/** @import { Piles } from "./hidden/position.js" */
/** @import { Card, KeyHelp, Move, Pile, Stack, Variant } from "./index.js" */

const COLUMNS = Array.from({ length: 10 }, (_, index) => `t${index}`);
/** Each holds a whole run, with its King on top. */
const FOUNDATIONS = Array.from({ length: 8 }, (_, index) => HOME + index);
const EVERY_COLUMN = "t";
const PILES = new Set([...COLUMNS, STOCK, EVERY_COLUMN, HOME]);
const [CARDS, DEALT_TO_COLUMNS, DEALT_DOWN, ROWS_IN_STOCK] = [104, 54, 44, 5];
/** The table makes more room when a column outgrows this. */
const USUAL_LONGEST_COLUMN = 19;

/** What Clubs, Diamonds, Hearts and Spades become. @type {Record<string, string>} */
const SUITS_USED = { spider_1: "SSSS", spider_2: "SHHS", spider_4: "CDHS" };

const KEYS = new Map([
  [STOCK, "s"],
  [HOME, ""],
  ...COLUMNS.map((pile, index) => /** @type {const} */ ([pile, "1234567890"[index]])),
]);

/** @type {KeyHelp[]} */
const KEY_HELP = [
  [["1–9", "0"], t("A column. Name where from, then where to.")],
  [["S"], t("Deal a row.")],
  [["F"], t("Finish, once the rest plays itself.")],
];

/** @param {Variant} variant @param {number} cells */
export function gameType(variant, cells) {
  const pack = [...DECK, ...DECK].map((card) => card[0] + SUITS_USED[variant.name][suitOf(card)]);
  const table = { depth: USUAL_LONGEST_COLUMN, keys: KEYS, keyHelp: KEY_HELP };
  return hiddenType(variant, cells, { Position: Spider, pack, dealt: dealt(), table });
}

/** @returns {Piles} */
function dealt() {
  const ids = [...Array(CARDS).keys()];
  const stock = ids.splice(DEALT_TO_COLUMNS).reverse();
  return Object.fromEntries([
    [STOCK, { cards: stock, down: stock.length }],
    ...FOUNDATIONS.map((pile) => [pile, { cards: [], down: 0 }]),
    ...COLUMNS.map((pile, index) => {
      const cards = ids.filter((id) => id % COLUMNS.length === index);
      return [pile, { cards, down: cards.length - 1 }];
    }),
  ]);
}

/** Whether one card continues another's run in suit. @param {Card | null} card @param {Card | null} onto */
const follows = (card, onto) =>
  Boolean(card && onto && rankOf(card) + 1 === rankOf(onto) && card[1] === onto[1]);

class Spider extends HiddenPosition {
  draw = { from: STOCK, to: EVERY_COLUMN, count: 1 };

  get #runsHome() {
    return this.home / KING;
  }

  get #rowsLeft() {
    return Math.ceil(this.cardsIn(STOCK).length / COLUMNS.length);
  }

  /** @returns {Stack[]} */
  get stacks() {
    const inRows = { fan: ROWS_IN_STOCK, packet: COLUMNS.length };
    return super.stacks.map((stack) => {
      const { pile, cards } = stack;
      if (pile === STOCK) return { ...stack, ...inRows };
      // Suits of one colour look alike on a phone, so the table shows where the run begins.
      return isColumn(pile)
        ? { ...stack, pinned: cards.length - (this.runLength(pile) || 1) }
        : stack;
    });
  }

  get progress() {
    const joins = COLUMNS.flatMap((pile) => {
      const faces = this.faceUp(pile).map((card) => this.faceOf(card));
      return faces.slice(1).filter((face, above) => follows(face, faces[above]));
    });
    const points = DEALT_DOWN - this.down + joins.length + this.home;
    return Math.floor((100 * points) / (DEALT_DOWN + CARDS));
  }

  /** @returns {boolean} */
  get outOfMoves() {
    if (this.won || this.turning.length) return false;
    return !this.cardMoves().length && this.refusalOf(this.draw) !== null;
  }

  /** @param {Pile} pile */
  runLength(pile) {
    if (!isColumn(pile) || !this.faceAt(pile)) return 0;
    const most = this.faceUp(pile).length;
    let length = 1;
    while (length < most && follows(this.faceAt(pile, length), this.faceAt(pile, length + 1)))
      length++;
    return length;
  }

  /** @param {Pile} to @param {Card} face */
  takes(to, face) {
    if (to === HOME) return false;
    const onto = this.faceAt(to);
    return onto ? rankOf(face) + 1 === rankOf(onto) : !this.cardsIn(to).length;
  }

  /** A tap prefers its own suit, and there the longest run. @param {Move} move */
  reluctance(move) {
    const inSuit = follows(this.faceAt(move.from, move.count), this.faceAt(move.to));
    return inSuit ? -this.runLength(move.to) - move.count : super.reluctance(move);
  }

  /** @param {Move} move @returns {Spider} */
  moved(move) {
    const { from, to } = move;
    checkCount(move);
    if (!PILES.has(from) || !PILES.has(to)) {
      throw new GameError("no_such_pile", t("A pile is t0 to t9, and a deal goes from s to t."));
    }
    if (from === STOCK) return this.#dealtARow(move);
    if (from === HOME || to === HOME) {
      throw new GameError(
        "whole_runs_only",
        t("A run from King to Ace goes home by itself, and stays there."),
      );
    }
    if (!isColumn(from) || !isColumn(to)) {
      throw new GameError("not_a_target", t("Cards move from one column to another."));
    }
    const run = this.liftedFromColumn(move).map((card) => this.known(card));
    const broken = run.findIndex((face, index) => index && !follows(face, run[index - 1]));
    if (broken > 0) {
      const names = { card: cardName(run[broken]), onto: cardName(run[broken - 1]) };
      throw new GameError(
        "not_a_run",
        t(
          "Only a run in one suit moves together, and the {card} does not follow the {onto}.",
          names,
        ),
      );
    }
    if (this.takes(to, run[0])) return this.shifted(move);
    throw misfit(run[0], this.known(this.cardsIn(to).at(-1) ?? -1));
  }

  settled() {
    let board = this;
    for (const pile of COLUMNS.filter((each) => this.runLength(each) === KING)) {
      const cards = this.cardsIn(pile);
      const home = FOUNDATIONS.find((each) => !board.cardsIn(each).length) ?? HOME;
      board = board.with({ [pile]: cards.slice(0, -KING), [home]: cards.slice(-KING).reverse() });
    }
    return board;
  }

  /** Joins the first whole run, from the left, that another column continues in suit. */
  nextToFinish() {
    for (const from of this.#rowsLeft ? [] : COLUMNS) {
      const count = this.runLength(from);
      const to = COLUMNS.find((pile) => follows(this.faceAt(from, count), this.faceAt(pile)));
      if (to) return { from, to, count };
    }
    return null;
  }

  /** @param {Pile} pile @returns {string} */
  describePile(pile) {
    if (isColumn(pile)) return describeColumn(this, pile, this.piles[pile].down);
    if (pile !== STOCK) return t("Runs home: {runs} of 8", { runs: this.#runsHome });
    const rows = this.#rowsLeft;
    return rows ? tn("Stock: {n} row to deal", "Stock: {n} rows to deal", rows) : t("Stock: empty");
  }

  /** @param {Move} move @returns {string} */
  describeMove(move) {
    return move.from === STOCK ? t("Deal a row.") : describeMove(this, move);
  }

  /** @param {(n: number) => Node} figure */
  summary(figure) {
    return rich("Face down: {down} · Runs home: {runs} of 8", {
      down: figure(this.down),
      runs: figure(this.#runsHome),
    });
  }

  /** @param {Move} move */
  #dealtARow({ to, count }) {
    const stock = [...this.cardsIn(STOCK)];
    if (to !== EVERY_COLUMN) {
      throw new GameError("face_down", t("The stock deals a card onto every column at once."));
    }
    if (count > 1) throw new GameError("one_at_a_time", t("The stock deals one row at a time."));
    if (!stock.length) throw new GameError("stock_empty", t("The stock is empty."));
    if (COLUMNS.some((pile) => !this.cardsIn(pile).length)) {
      throw new GameError(
        "empty_column",
        t("Every column needs a card before the stock can deal."),
      );
    }
    if (COLUMNS.some((pile) => this.#mayBeComplete(pile))) throw stillTurning();
    const columns = COLUMNS.map((pile) => [pile, [...this.cardsIn(pile), ...stock.splice(-1)]]);
    return this.with({ ...Object.fromEntries(columns), [STOCK]: stock });
  }

  /** Whether faces that have yet to arrive could have sent a column's last cards home. @param {Pile} pile */
  #mayBeComplete(pile) {
    const last = this.faceUp(pile)
      .slice(-KING)
      .map((card) => this.faceOf(card));
    const inPlace = last.every((face, index) => !face || rankOf(face) === KING - index);
    const suits = new Set(last.flatMap((face) => face?.[1] ?? []));
    return last.length === KING && inPlace && suits.size === 1;
  }
}

/** @param {Card} card @param {Card} onto */
function misfit(card, onto) {
  if (rankOf(onto) === ACE) return nothingGoesOn(onto);
  const names = { card: cardName(card), onto: cardName(onto), rank: rankName(rankOf(onto) - 1) };
  return new GameError("does_not_build", t("The {onto} takes any {rank}, not the {card}.", names));
}
