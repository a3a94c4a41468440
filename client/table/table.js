import { CELLS, COLUMNS, DECK, HOME, SUITS, rankOf, suitOf } from "../rules/index.js";
import { el } from "../ui/dom.js";
import "./artwork/pack.js";
import { LONGEST_COLUMN, Layout } from "./layout.js";
import { dealIn, departures, flightMs, lapOfHonour, paced, shake, translation } from "./motion.js";
import { preferenceChanges, preferences } from "./preferences.js";

/** @import { Board, Card, Pile } from "../rules/index.js" */
/** @import { Box, Place } from "./layout.js" */

/** A rare longer column is squeezed, so that the cards can be large the rest of the time. */
const ROOM_FOR_CARDS = 14;

/**
 * `<fc-table>` draws a board in whatever box it is given, and animates every change. It takes no
 * input of its own. It dispatches `drawn` whenever its board or its size has changed.
 */
export class Table extends HTMLElement {
  /** The longest column to leave room for. Set it before the first `show`. */
  depth = LONGEST_COLUMN;
  /** @type {Board | null} */
  board = null;
  /** Null until the table has both a board and a size. @type {Layout | null} */
  layout = null;

  #felt = el("div", { class: "felt", "aria-hidden": "true" });
  #slots = el("div");
  #cards = new Map(DECK.map((card) => [card, el("i", { "data-card": card, hidden: true })]));
  /** @type {Map<Card, Place>} */
  #places = new Map();
  /** @type {Map<Card, Animation | undefined>} */
  #flourishes = new Map();
  #size = { width: 0, height: 0 };
  #topLayer = 0;
  #dealDue = false;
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
      this.#felt.append(this.#slots, ...this.#cards.values());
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
   * Moves the cards to where this board has them. A board may hold fewer than 52.
   * @param {Board} board
   * @param {Card} [lead] The card that the player moved, to set off before any that follow it home.
   */
  show(board, lead) {
    if (board === this.board) return;
    this.board = board;
    if (this.layout?.cells.length === board.cells.length) this.#draw({ lead });
    else this.#layOut();
  }

  /** Shows a board by dealing it. @param {Board} board */
  deal(board) {
    this.board = board;
    this.#dealDue = true;
    this.#layOut();
  }

  /** Once the last card is home, sends all 52 around the table. */
  async celebrate() {
    await this.settled();
    if (!this.board?.won || !this.layout) return;
    for (const [turn, card] of [...DECK].reverse().entries()) {
      const place = this.#places.get(card);
      if (place) this.#flourishes.set(card, lapOfHonour(this.#of(card), place, turn, this.layout));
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
   * last card, or by its slot; for a foundation, name the suit.
   * @param {"held" | "target" | "suggested" | "revealed"} look
   * @param {readonly (Card | Pile)[]} things
   */
  mark(look, things) {
    for (const marked of this.querySelectorAll(`.${look}`)) marked.classList.remove(look);
    for (const thing of things) this.#wearer(thing)?.classList.add(look);
  }

  /** @param {readonly Card[]} cards */
  shake(cards) {
    for (const card of cards) shake(this.#of(card));
  }

  /**
   * Holds cards away from their places until `putBack`, or until they move.
   * @param {readonly Card[]} cards @param {number} dx @param {number} dy
   */
  carry(cards, dx, dy) {
    for (const card of cards) {
      const [element, place] = [this.#of(card), this.#places.get(card)];
      if (!place) continue;
      if (!element.classList.contains("carried")) {
        element.classList.add("carried");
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

  /** Where a card belongs, though it may still be on its way. @param {Card} card */
  placeOf(card) {
    return this.#places.get(card);
  }

  #layOut() {
    if (!this.board || !this.#size.width || !this.#size.height) return;
    const layout = (this.layout = new Layout(
      this.#size,
      this.board.cells.length,
      this.depth,
      preferences,
    ));
    this.#arrangedFor = JSON.stringify(preferences);
    this.style.setProperty("--card-width", `${layout.card.width}px`);
    this.style.setProperty("--card-height", `${layout.card.height}px`);
    /** @param {Box} box @param {Pile} pile @param {string} [suit] */
    const slot = (box, pile, suit) => {
      const element = el("b", { "data-slot": pile, "data-suit": suit });
      element.style.translate = translation(box);
      return element;
    };
    this.#slots.replaceChildren(
      ...layout.cells.map((box, index) => slot(box, CELLS[index])),
      ...layout.foundations.map((box, suit) => slot(box, HOME, SUITS[suit])),
      ...layout.columns.map((box, index) => slot(box, COLUMNS[index])),
    );
    this.#draw({ atOnce: true });
    if (!this.#dealDue) return;
    this.#dealDue = false;
    const rowByRow = [...this.#places].sort(([, a], [, b]) => a.index - b.index);
    for (const [turn, [card, place]] of rowByRow.entries()) {
      this.#raise(card);
      this.#flourishes.set(card, dealIn(this.#of(card), place, turn, layout));
    }
  }

  /** @param {{lead?: Card, atOnce?: boolean}} how */
  #draw({ lead, atOnce = false }) {
    const { board, layout } = this;
    if (!board || !layout) return;
    const before = this.#places;
    const after = (this.#places = layout.places(board));
    const waits = atOnce ? new Map() : departures(before, after, lead);
    /** @type {Set<Pile>} Where a card has arrived, so that those on it must be raised too. */
    const disturbed = new Set();
    for (const [card, element] of this.#cards) {
      if (before.has(card) !== after.has(card)) element.hidden = !after.has(card);
    }
    // A 2 that covered its own Ace sets off first, and must still end up on top of it.
    const homeward = [...waits.keys()].sort((a, b) => rankOf(a) - rankOf(b));
    const inOrder = [...[...after.keys()].filter((card) => !waits.has(card)), ...homeward];
    for (const card of inOrder) {
      const [element, from, to] = [this.#of(card), before.get(card), after.get(card)];
      if (!to) continue;
      const moved = from?.pile !== to.pile || from.index !== to.index;
      if (moved) {
        disturbed.add(to.pile);
        element.dataset.pile = to.pile;
        element.classList.remove("carried");
      }
      if (moved || (to.pile !== HOME && disturbed.has(to.pile))) this.#raise(card);
      if (from?.face !== to.face) element.dataset.face = to.face;
      element.classList.toggle(
        "buried",
        to.pile === HOME && rankOf(card) < board.foundations[suitOf(card)],
      );
      if (atOnce || !from) this.#fly(card, to, 0, 0);
      else if (moved || from.y !== to.y) {
        const distance = Math.hypot(to.x - from.x, to.y - from.y) / layout.card.width;
        this.#fly(card, to, flightMs(distance), waits.get(card) ?? 0);
      }
    }
    this.dispatchEvent(new Event("drawn"));
  }

  /** @param {Card} card @param {{x: number, y: number}} to @param {number} ms @param {number} wait */
  #fly(card, to, ms, wait) {
    this.#flourishes.get(card)?.cancel();
    const { style } = this.#of(card);
    style.setProperty("--flight", `${paced(ms)}ms`);
    style.setProperty("--wait", `${paced(wait)}ms`);
    style.translate = translation(to);
  }

  /** Puts a card above all the others, as moving it on a real table would. @param {Card} card */
  #raise(card) {
    this.#of(card).style.zIndex = `${++this.#topLayer}`;
  }

  /** @param {Card} card */
  #of(card) {
    return /** @type {HTMLElement} */ (this.#cards.get(card));
  }

  /** @param {Card | Pile} thing */
  #wearer(thing) {
    if (this.#cards.has(thing)) return this.#of(thing);
    const isSuit = SUITS.includes(thing);
    const top = [...this.#places].findLast(([card, { pile }]) =>
      isSuit ? pile === HOME && card[1] === thing : pile === thing,
    );
    if (top) return this.#of(top[0]);
    return this.querySelector(`[data-${isSuit ? "suit" : "slot"}="${thing}"]`);
  }
}

/** A table for looking at, in a small space. */
export const smallTable = () => Object.assign(new Table(), { depth: ROOM_FOR_CARDS });

customElements.define("fc-table", Table);
