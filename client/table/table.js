import { HOME, STOCK, destination, isDraw, isHome } from "../games/piles.js";
import { el, setText } from "../ui/dom.js";
import "./artwork/pack.js";
import { Layout, depthOf } from "./layout.js";
import { TURN_MS, dealIn, departures, flightMs, lapOfHonour, paced } from "./motion.js";
import { afterPaint, fly, shake, translation, turnOver } from "./motion.js";
import { preferenceChanges, preferences } from "./preferences.js";

/** @import { CardId, GameType, Move, Pile, Position } from "../games/index.js" */
/** @import { Place } from "./layout.js" */

/** A rare longer column is squeezed, so that the cards can be large the rest of the time. */
const ROOM_FOR_CARDS = 14;
/** When a column outgrows what its game expects, the table makes room for this many more. */
const ROOM_TO_GROW = 3;

/**
 * `<fc-table>` draws a position of any game in whatever box it is given, and animates every change.
 * It takes no input of its own. It dispatches `drawn` whenever its board or its size has changed.
 */
export class Table extends HTMLElement {
  /** The longest column to leave room for, if not the game's. Set it before the first `show`. @type {number | null} */
  depth = null;
  /** @type {Position | null} */
  board = null;
  /** Null until the table has both a board and a size. @type {Layout | null} */
  layout = null;

  #felt = el("div", { class: "felt", "aria-hidden": "true" });
  /** @type {Map<Pile, HTMLElement>} */
  #slots = new Map();
  /** @type {Map<CardId, HTMLElement>} */
  #cards = new Map();
  #stockCount = el("span", { class: "stock-count figures", hidden: true });
  /** @type {Map<CardId, Place>} */
  #places = new Map();
  /** @type {(() => void) | null} */
  #looksDue = null;
  /** Who wears each look. @type {Map<string, (HTMLElement | undefined)[]>} */
  #marked = new Map();
  /** @type {Map<CardId, Animation | undefined>} */
  #flourishes = new Map();
  #size = { width: 0, height: 0 };
  #topLayer = 0;
  #dealDue = false;
  /** The room that an overlong column has won. It is kept, so that the cards do not change size to and fro. */
  #grownTo = 0;
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    if (width === this.#size.width && height === this.#size.height) return;
    this.#size = { width, height };
    this.#layOut();
  });

  /** The preferences that the layout was made for. */
  #arrangedFor = "";
  #rearrange = () => {
    if (this.#arrangedFor !== JSON.stringify(preferences)) this.#layOut();
  };

  connectedCallback() {
    if (!this.#felt.parentNode) {
      this.#felt.append(this.#stockCount);
      this.prepend(this.#felt);
    }
    this.#resizes.observe(this);
    preferenceChanges.addEventListener("change", this.#rearrange);
    this.#rearrange();
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    preferenceChanges.removeEventListener("change", this.#rearrange);
  }

  /**
   * Moves the cards to where this board has them. A board may hold less than a whole pack.
   * @param {Position} board
   * @param {CardId} [lead] The card that the player moved, to set off before any that follow it home.
   * @param {{hurried?: boolean}} [how] In a hurry the first frame only sets cards off, which needs
   *   no layout and no painting. They turn over, and change their shade or picture, in the next.
   */
  show(board, lead, { hurried = false } = {}) {
    if (board === this.board) return;
    const sameGame = this.board && isSameGame(this.board.type, board.type);
    this.board = board;
    if (!sameGame) this.#grownTo = 0;
    if (!sameGame || !this.layout) return this.#layOut();
    const outgrown =
      this.#grow(board) && this.#layoutFor(board).card.width !== this.layout.card.width;
    if (outgrown) this.#layOut();
    else this.#draw({ lead, hurried });
  }

  /** Shows a board by dealing it. @param {Position} board */
  deal(board) {
    this.board = board;
    this.#dealDue = true;
    this.#grownTo = 0;
    this.#layOut();
  }

  /** Once the last card is home, sends them all around the table. */
  async celebrate() {
    await this.settled();
    if (!this.board?.won || !this.layout) return;
    const fromTheTop = [...this.#places].sort(([, a], [, b]) => a.index - b.index).reverse();
    for (const [turn, [card, place]] of fromTheTop.entries()) {
      this.#flourishes.set(card, lapOfHonour(this.#of(card), place, turn, this.layout));
    }
  }

  /** Resolves when the cards that are now in flight have landed. */
  async settled() {
    const flights = this.getAnimations({ subtree: true }).filter(
      (each) => each instanceof CSSTransition,
    );
    await Promise.allSettled(flights.map((flight) => flight.finished));
  }

  /**
   * Gives a look to these cards and piles, and takes it from all others. A pile's is worn by its
   * last card, or by its slot.
   * @param {"held" | "target" | "suggested" | "revealed"} look
   * @param {readonly (CardId | Pile)[]} things
   */
  mark(look, things) {
    const wearers = things.map((thing) => this.#wearer(thing));
    for (const wearer of this.#marked.get(look) ?? []) wearer?.classList.remove(look);
    for (const wearer of wearers) wearer?.classList.add(look);
    this.#marked.set(look, wearers);
  }

  /** Lights up a move's cards and their place, or the stock if it is to be tapped. @param {Move} move */
  pointOut(move) {
    const cards = this.board?.cardsIn(move.from).slice(-move.count) ?? [];
    this.mark("suggested", isDraw(move) ? [STOCK] : [...cards, this.landingOf(move)]);
  }

  /** The pile on which a move ends: for one that goes home, its suit's foundation. @param {Move} move */
  landingOf({ from, to }) {
    const { board } = this;
    if (!board || to !== HOME) return to;
    const suit = board.faceOf(board.cardsIn(from).at(-1) ?? "")?.[1];
    return board.stacks.find((stack) => stack.suit && stack.suit === suit)?.pile ?? to;
  }

  /** @param {readonly CardId[]} cards */
  shake(cards) {
    for (const card of cards) shake(this.#of(card));
  }

  /**
   * Holds cards away from their places until `putBack`, or until they move.
   * @param {readonly CardId[]} cards @param {number} dx @param {number} dy
   */
  carry(cards, dx, dy) {
    for (const card of cards) {
      const place = this.#places.get(card);
      if (!place) continue;
      if (!this.#of(card).classList.contains("carried")) {
        this.#of(card).classList.add("carried");
        this.#raise(card);
      }
      this.#fly(card, { x: place.x + dx, y: place.y + dy }, 0, 0);
    }
  }

  putBack() {
    for (const [card, place] of this.#places) {
      if (!this.#of(card).classList.contains("carried")) continue;
      this.#of(card).classList.remove("carried");
      this.#fly(card, place, flightMs(1), 0);
    }
  }

  /** Where a card belongs, though it may still be on its way. @param {CardId} card */
  placeOf(card) {
    return this.#places.get(card);
  }

  /** Asks for more room if a column needs it, and says whether it did. @param {Position} board */
  #grow(board) {
    const needed = depthOf(board);
    if (needed <= Math.max(board.type.depth, this.#grownTo)) return false;
    this.#grownTo = needed + ROOM_TO_GROW;
    return true;
  }

  /** @param {Position} board */
  #layoutFor(board) {
    const depth = Math.max(this.depth ?? board.type.depth, this.#grownTo);
    return new Layout(this.#size, board, depth, preferences);
  }

  #layOut() {
    const { board } = this;
    if (!board || !this.#size.width || !this.#size.height) return;
    this.#grow(board);
    const layout = (this.layout = this.#layoutFor(board));
    this.#arrangedFor = JSON.stringify(preferences);
    this.style.setProperty("--card-width", `${layout.card.width}px`);
    this.style.setProperty("--card-height", `${layout.card.height}px`);
    this.style.setProperty("--half-turn", `${paced(TURN_MS / 2)}ms`);
    for (const slot of this.#slots.values()) slot.remove();
    this.#slots.clear();
    for (const stack of board.stacks) {
      const slot = el("b", { "data-slot": destination(stack.pile), "data-suit": stack.suit });
      slot.style.translate = translation(layout.baseOf(stack));
      this.#slots.set(stack.pile, slot);
    }
    this.#felt.prepend(...this.#slots.values());
    this.#draw({ atOnce: true });
    if (!this.#dealDue) return;
    this.#dealDue = false;
    const rowByRow = [...this.#places]
      .filter(([, { pile }]) => pile !== STOCK)
      .sort(([, a], [, b]) => a.index - b.index);
    for (const [turn, [card, place]] of rowByRow.entries()) {
      this.#raise(card);
      this.#flourishes.set(card, dealIn(this.#of(card), place, turn, layout));
    }
  }

  /** @param {{lead?: CardId, atOnce?: boolean, hurried?: boolean}} how */
  #draw({ lead, atOnce = false, hurried = false }) {
    const { board, layout } = this;
    if (!board || !layout) return;
    this.#dressAll();
    const before = this.#places;
    const after = (this.#places = layout.places(board));
    const waits = atOnce ? new Map() : departures(before, after, lead);
    this.#cards.forEach((element, card) => {
      if (after.has(card)) return;
      element.remove();
      this.#cards.delete(card);
    });
    /** @type {Set<Pile>} Where a card has arrived, so that those on it must be raised too. */
    const disturbed = new Set();
    /** @type {{card: CardId, from?: Place, to: Place, raised: boolean}[]} */
    const movers = [];
    after.forEach((to, card) => {
      const from = before.get(card);
      const arrived = !isAt(from, to);
      if (arrived) disturbed.add(to.pile);
      const raised = arrived || (!isHome(to.pile) && disturbed.has(to.pile));
      if (atOnce || raised || from?.x !== to.x || from.y !== to.y) {
        movers.push({ card, from, to, raised });
      }
    });
    // A 2 that covered its own Ace sets off first, and must still end up on top of it.
    /** @param {{card: CardId, to: Place}} mover */
    const layer = ({ card, to }) => (waits.has(card) ? 1 + to.index : 0);
    for (const { card, from, to, raised } of movers.sort((a, b) => layer(a) - layer(b))) {
      const element = this.#of(card);
      if (!isAt(from, to)) {
        Object.assign(element.dataset, { pile: destination(to.pile), index: to.index });
        element.classList.remove("carried");
      }
      if (raised) this.#raise(card);
      if (atOnce || !from) this.#fly(card, to, 0, 0);
      else if (!isAt(from, to) || from.x !== to.x || from.y !== to.y) {
        const distance = Math.hypot(to.x - from.x, to.y - from.y) / layout.card.width;
        this.#fly(card, to, flightMs(distance), waits.get(card) ?? 0);
      }
    }
    if (!this.#stockCount.hidden) this.#stockCount.style.zIndex = `${++this.#topLayer}`;
    this.#looksDue = () => {
      for (const [card, to] of after) {
        const wait = atOnce || !before.has(card) ? null : (waits.get(card) ?? 0);
        this.#dress(this.#of(card), to, to.down ? "" : board.faceOf(card), wait);
      }
      this.#drawStock(board);
    };
    if (hurried) afterPaint(() => this.#dressAll());
    else this.#dressAll();
    this.dispatchEvent(new Event("drawn"));
  }

  /** Gives the cards the looks that go with their latest places. */
  #dressAll() {
    this.#looksDue?.();
    this.#looksDue = null;
  }

  /**
   * @param {HTMLElement} element @param {Place} place
   * @param {string | null} face Empty for a card that is face down, and null for one not yet known.
   * @param {number | null} wait Before it turns over, or null if it should not be seen to.
   */
  #dress(element, place, face, wait) {
    const { dataset, classList } = element;
    classList.toggle("buried", place.buried);
    classList.toggle("pinned", place.pinned);
    if (dataset.face !== place.face) dataset.face = place.face;
    if (dataset.card !== (face ?? "")) dataset.card = face ?? "";
    const side = face ? "up" : face === null ? "turning" : "down";
    // A card that has never shown its back needs none.
    if (side === (dataset.side ?? "up")) return;
    dataset.side = side;
    element.style.setProperty("--turn-wait", `${paced(wait ?? 0)}ms`);
    if (wait !== null) turnOver(element, side, wait);
  }

  /** Counts the stock's cards, or the rows that it can deal. @param {Position} board */
  #drawStock(board) {
    const stock = board.stacks.find(({ pile }) => pile === STOCK);
    const top = this.#places.get(stock?.cards.at(-1) ?? "");
    this.#slots.get(STOCK)?.classList.toggle("refills", Boolean(stock?.refills));
    if (this.#stockCount.hidden !== !top) this.#stockCount.hidden = !top;
    if (!stock || !top) return;
    setText(this.#stockCount, `${Math.ceil(stock.cards.length / (stock.packet ?? 1))}`);
    this.#stockCount.style.translate = translation(top);
    this.#stockCount.style.zIndex = `${++this.#topLayer}`;
  }

  /** @param {CardId} card @param {{x: number, y: number}} to @param {number} ms @param {number} wait */
  #fly(card, to, ms, wait) {
    this.#flourishes.get(card)?.cancel();
    fly(this.#of(card), to, ms, wait);
  }

  /** Puts a card above all the others, as moving it on a real table would. @param {CardId} card */
  #raise(card) {
    this.#of(card).style.zIndex = `${++this.#topLayer}`;
  }

  /** @param {CardId} card */
  #of(card) {
    const element = this.#cards.get(card) ?? this.#felt.appendChild(el("i"));
    this.#cards.set(card, element);
    return element;
  }

  /** @param {CardId | Pile} thing */
  #wearer(thing) {
    const top = this.board?.stacks.find(({ pile }) => pile === thing)?.cards.at(-1);
    return this.#cards.get(top ?? thing) ?? this.#slots.get(`${thing}`);
  }
}

/** @param {Place | undefined} a @param {Place} b */
const isAt = (a, b) => a?.pile === b.pile && a.index === b.index;

/** @param {GameType} a @param {GameType} b */
const isSameGame = (a, b) => a.variant === b.variant && a.cells === b.cells;

/** A table for looking at, in a small space. */
export const smallTable = () => Object.assign(new Table(), { depth: ROOM_FOR_CARDS });

customElements.define("fc-table", Table);
