// Klondike, turning one card or three: the twin of the server's games/klondike/rules.py.

import { rich, t, tn } from "../i18n/index.js";
import { DECK, KING, SUITS, isRed, rankOf } from "../rules/cards.js";
import { GameError } from "../rules/errors.js";
import { kingsOnly, notNextHome, wrongColourOrRank } from "../rules/refusals.js";
import { formatList } from "../ui/format.js";
import { hiddenType } from "./hidden/game.js";
import { HiddenPosition, checkCount } from "./hidden/position.js";
import { HOME, STOCK, WASTE, isColumn, isDraw } from "./piles.js";
import { describeColumn, describeMove, describeSuit, nameOf } from "./words.js";

/** @import { Piles } from "./hidden/position.js" */
/** @import { Card, KeyHelp, Move, Pile, Stack, Variant } from "./index.js" */

const COLUMNS = Array.from({ length: 7 }, (_, index) => `t${index}`);
const FOUNDATIONS = [...SUITS].map((suit) => HOME + suit);
const PILES = new Set([...COLUMNS, ...FOUNDATIONS, STOCK, WASTE, HOME]);
const [DEALT_DOWN, DEALT_TO_STOCK] = [21, 24];
/** Six face-down cards take the room of two or three, and a whole run may lie on them. */
const LONGEST_COLUMN = 16;

/** @type {Record<string, number>} */
const CARDS_A_TURN = { klondike_1: 1, klondike_3: 3 };

const KEYS = new Map([
  [STOCK, "s"],
  [WASTE, "w"],
  ...FOUNDATIONS.map((pile, index) => /** @type {const} */ ([pile, "abcd"[index]])),
  ...COLUMNS.map((pile, index) => /** @type {const} */ ([pile, `${index + 1}`])),
]);

/** @type {KeyHelp[]} */
const KEY_HELP = [
  [["1–7"], t("A column. Name where from, then where to.")],
  [["S"], t("Turn the stock, or turn the waste over.")],
  [["W"], t("The top card of the waste.")],
  [["H"], t("Home, to the foundation.")],
  [["A–D"], t("A foundation, to bring its top card back down.")],
  [["F"], t("Finish, once the rest plays itself.")],
];

/** @param {Variant} variant @param {number} cells */
export function gameType(variant, cells) {
  const table = { depth: LONGEST_COLUMN, keys: KEYS, keyHelp: KEY_HELP };
  return hiddenType(variant, cells, { Position: Klondike, pack: DECK, dealt: dealt(), table });
}

/** Deals each row from the right: six face down, each shorter than the last, then one face up. @returns {Piles} */
function dealt() {
  const ids = [...DECK.keys()];
  /** @type {number[][]} */
  const columns = COLUMNS.map(() => []);
  for (const leftmost of [1, 2, 3, 4, 5, 6, 0]) {
    for (const column of columns.slice(leftmost).reverse()) column.push(...ids.splice(0, 1));
  }
  return Object.fromEntries([
    [STOCK, { cards: ids.reverse(), down: ids.length }],
    ...[WASTE, ...FOUNDATIONS].map((pile) => [pile, { cards: [], down: 0 }]),
    ...columns.map((cards, index) => [COLUMNS[index], { cards, down: index }]),
  ]);
}

class Klondike extends HiddenPosition {
  get #cardsATurn() {
    return CARDS_A_TURN[this.type.variant.name];
  }

  /** The waste and the stock. */
  get #talon() {
    return [...this.cardsIn(WASTE), ...this.cardsIn(STOCK)];
  }

  /** @returns {Stack[]} */
  get stacks() {
    return super.stacks.map((stack) => {
      if (stack.pile === STOCK) return { ...stack, refills: this.draw.from === WASTE };
      if (stack.pile === WASTE) return { ...stack, fan: this.#cardsATurn };
      return isColumn(stack.pile) ? stack : { ...stack, suit: stack.pile[1] };
    });
  }

  get draw() {
    const spent = !this.cardsIn(STOCK).length && this.cardsIn(WASTE).length;
    return spent ? { from: WASTE, to: STOCK, count: 1 } : { from: STOCK, to: WASTE, count: 1 };
  }

  get progress() {
    const points =
      12 * (DEALT_DOWN - this.down) + 6 * (DEALT_TO_STOCK - this.#talon.length) + this.home;
    return Math.floor((100 * points) / (12 * DEALT_DOWN + 6 * DEALT_TO_STOCK + DECK.length));
  }

  /** Turning the stock is no move once it is known to bring up nothing that plays. @returns {boolean} */
  get outOfMoves() {
    if (this.won || this.turning.length || this.#talon.some((card) => !this.faceOf(card)))
      return false;
    const met = new Set();
    for (let board = /** @type {Klondike} */ (this); !met.has(board.key); ) {
      if (board.cardMoves().length) return false;
      met.add(board.key);
      if (this.#talon.length) board = board.moved(board.draw);
    }
    return true;
  }

  /** @param {Pile} pile */
  runLength(pile) {
    if (pile === STOCK || !this.faceAt(pile)) return 0;
    return isColumn(pile) ? this.faceUp(pile).length : 1;
  }

  /** @param {Pile} to @param {Card} face @param {number} count */
  takes(to, face, count) {
    if (to === HOME) return count === 1 && this.#homeIn(face[1]) + 1 === rankOf(face);
    if (!this.cardsIn(to).length) return rankOf(face) === KING;
    const onto = this.faceAt(to);
    return onto !== null && rankOf(face) + 1 === rankOf(onto) && isRed(face) !== isRed(onto);
  }

  /** @param {Move} move @returns {Klondike} */
  moved(move) {
    const { from, to, count } = move;
    checkCount(move);
    if (!PILES.has(from) || !PILES.has(to)) {
      throw new GameError("no_such_pile", t("A pile is t0 to t6, s, w, f, fC, fD, fH or fS."));
    }
    if (from === HOME || FOUNDATIONS.includes(to)) {
      throw new GameError(
        "no_such_move",
        t("A card goes home to f, and comes back from fC, fD, fH or fS."),
      );
    }
    if (isDraw(move) || to === WASTE) return this.#turned(move);
    const [card] = isColumn(from) ? this.liftedFromColumn(move) : this.#liftedFromTop(move);
    if (to === HOME && count > 1)
      throw new GameError("one_at_a_time", t("Cards go home one at a time."));
    const face = this.known(card);
    if (this.takes(to, face, count))
      return this.shifted({ ...move, to: to === HOME ? HOME + face[1] : to });
    if (to === HOME) throw notNextHome(face, this.#homeIn(face[1]));
    const onto = this.cardsIn(to).at(-1);
    throw onto === undefined ? kingsOnly(face) : wrongColourOrRank(face, this.known(onto));
  }

  /** Three at a time, taking from the waste would change what later turns show. @param {Move} last */
  safeMoves(last) {
    const broughtDown = FOUNDATIONS.includes(last.from) && last.to;
    return this.#waysHome(this.#cardsATurn === 1 ? [...COLUMNS, WASTE] : COLUMNS).filter(
      ({ from }) => from !== broughtDown && this.#isSafe(this.faceAt(from) ?? ""),
    );
  }

  nextToFinish() {
    return this.#waysHome([...COLUMNS, WASTE]).at(0) ?? (this.#talon.length ? this.draw : null);
  }

  /** @param {string} key */
  destinationFor(key) {
    return key === "h" ? HOME : undefined;
  }

  /** @param {Pile} pile @returns {string} */
  describePile(pile) {
    const { cards, down } = this.piles[pile];
    if (isColumn(pile)) return describeColumn(this, pile, down);
    if (pile === STOCK) {
      if (cards.length) return tn("Stock: {n} card", "Stock: {n} cards", cards.length);
      return this.draw.from === WASTE ? t("Stock: empty. Turn the waste over") : t("Stock: empty");
    }
    if (pile !== WASTE)
      return t("Foundation: {suit}", { suit: describeSuit(pile[1], cards.length) });
    const [card, ...rest] = cards
      .slice(-this.#cardsATurn)
      .map((each) => nameOf(this, each))
      .reverse();
    if (rest.length)
      return t("Waste: {card}, covering {covered}", { card, covered: formatList(rest, "unit") });
    return card ? t("Waste: {card}", { card }) : t("Waste: empty");
  }

  /** @param {Move} move @returns {string} */
  describeMove(move) {
    if (move.from === STOCK) return t("Turn the stock.");
    return move.to === STOCK ? t("Turn the waste over.") : describeMove(this, move);
  }

  /** @param {(n: number) => Node} figure */
  summary(figure) {
    return rich("Face down: {down} · Home: {home}", {
      down: figure(this.down),
      home: figure(this.home),
    });
  }

  /** @param {string} suit */
  #homeIn(suit) {
    return this.cardsIn(HOME + suit).length;
  }

  /** @param {Pile[]} piles @returns {Move[]} */
  #waysHome(piles) {
    return piles.flatMap((from) => {
      const face = this.faceAt(from);
      return face && this.takes(HOME, face, 1) ? { from, to: HOME, count: 1 } : [];
    });
  }

  /** Whether the cards that could lie on this one are home, or are Aces. @param {Card} face */
  #isSafe(face) {
    const otherColour = [...(isRed(face) ? "CS" : "DH")].map((suit) => this.#homeIn(suit));
    return rankOf(face) <= Math.max(2, Math.min(...otherColour) + 1);
  }

  /** Gives the top card of the waste or of a foundation. @param {Move} move */
  #liftedFromTop({ from, to, count }) {
    if (from !== WASTE && to === HOME)
      throw new GameError("same_pile", t("That card is already there."));
    if (!this.cardsIn(from).length) {
      throw new GameError(
        "empty_pile",
        from === WASTE ? t("The waste is empty.") : t("That foundation is empty."),
      );
    }
    if (count > 1)
      throw new GameError("one_at_a_time", t("Only the top card of that pile can move."));
    return this.cardsIn(from).slice(-1);
  }

  /** @param {Move} move */
  #turned({ from, to, count }) {
    const [stock, waste] = [this.cardsIn(STOCK), this.cardsIn(WASTE)];
    if (from === STOCK && to !== WASTE) {
      throw new GameError("face_down", t("A card in the stock must be turned before it can play."));
    }
    if (from !== STOCK && (from !== WASTE || to !== STOCK)) {
      throw new GameError("not_a_target", t("Cards cannot be put on the stock or the waste."));
    }
    if (count > 1) throw new GameError("one_at_a_time", t("The stock makes one turn at a time."));
    if (from === STOCK) {
      if (!stock.length) throw new GameError("stock_empty", t("The stock is empty."));
      const drawn = stock.slice(-this.#cardsATurn).reverse();
      return this.with({ [STOCK]: stock.slice(0, -drawn.length), [WASTE]: [...waste, ...drawn] });
    }
    if (stock.length)
      throw new GameError("stock_not_empty", t("The waste turns over once the stock is empty."));
    if (!waste.length) throw new GameError("empty_pile", t("The waste is empty."));
    return this.with({ [STOCK]: [...waste].reverse(), [WASTE]: [] });
  }
}
