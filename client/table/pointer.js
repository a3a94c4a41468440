import { dropAt } from "./drops.js";

/** @import { CardId, Position } from "../games/index.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Spot } from "./layout.js" */
/** @import { Table } from "./table.js" */

const DRAG_FROM_PX = 7;
/** A hurried tap slides a little. Within this it is still a tap, though the card has followed. */
const SLIP = { px: 18, ms: 220 };
const DOUBLE_TAP = { px: 20, ms: 320 };
const LONG_PRESS_MS = 420;
/** On a page that scrolls, a finger that has rested this long on a card means to drag it. */
const GRIP_MS = 150;

/**
 * @typedef {object} Press One finger or button, from down to up.
 * @property {PointerEvent} down
 * @property {Position} board
 * @property {Spot | null} spot
 * @property {readonly CardId[]} cards
 * @property {"tap" | "drag" | "look" | "spent"} kind
 * @property {number} [timer]
 */

/** Reads taps, drags and long presses on a table. Each finger counts, so two thumbs can play. */
export class PointerInput {
  #table;
  #hand;
  /** @type {Map<number, Press>} */
  #presses = new Map();
  /** @type {{up: PointerEvent, pile?: string} | null} */
  #lastTap = null;

  /**
   * @param {Table} table @param {Hand} hand
   * @param {{scrolls?: boolean}} [page] Whether a swipe up or down is left to scroll the page.
   */
  constructor(table, hand, { scrolls = false } = {}) {
    this.#table = table;
    this.#hand = hand;
    table.classList.add("playable");
    table.classList.toggle("scrolls", scrolls);
    table.addEventListener("pointerdown", (event) => this.#down(event));
    table.addEventListener("pointermove", (event) => this.#move(event));
    table.addEventListener("pointerup", (event) => this.#up(event));
    table.addEventListener("pointercancel", (event) => this.#end(event.pointerId));
    table.addEventListener("contextmenu", (event) => event.preventDefault());
    // Whatever `touch-action` says, Safari zooms on a double tap and shows its loupe, and Chrome
    // lays the page out again to look for gestures, just when the card should be setting off.
    for (const type of scrolls ? ["touchend"] : ["touchstart", "touchend"]) {
      table.addEventListener(type, (event) => event.cancelable && event.preventDefault());
    }
    if (scrolls) table.addEventListener("touchmove", (event) => this.#keepGrip(event));
    table.addEventListener("drawn", () => this.#dropStale());
  }

  /** @param {PointerEvent} down */
  #down(down) {
    const { board } = this.#hand;
    if (!board) return;
    this.#end(down.pointerId);
    const spot = this.#spotAt(board, down);
    const cards = spot?.count ? board.cardsIn(spot.pile).slice(-spot.count) : [];
    /** @type {Press} */
    const press = { down, board, spot, cards, kind: "tap" };
    this.#presses.set(down.pointerId, press);
    this.#table.setPointerCapture(down.pointerId);
    const look = () => {
      press.kind = "look";
      this.#table.mark("revealed", cards.slice(0, 1));
    };
    if (down.button) look();
    else if (cards.length > 1) press.timer = setTimeout(look, LONG_PRESS_MS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#presses.get(event.pointerId);
    if (!press?.spot?.count || press.down.button || press.kind === "spent") return;
    const { down, board, spot, cards } = press;
    if (press.kind !== "drag") {
      const liftable = spot.count <= board.runLength(spot.pile);
      if (distance(down, event) < (liftable ? DRAG_FROM_PX : SLIP.px)) return;
      if (press.kind === "look" && !liftable) return;
      clearTimeout(press.timer);
      this.#table.mark("revealed", []);
      const otherDrag = [...this.#presses.values()].some(({ kind }) => kind === "drag");
      press.kind = !otherDrag && this.#hand.canLift(spot) ? "drag" : "spent";
      if (press.kind === "spent") return;
      this.#table.style.cursor = "grabbing";
    }
    if (distance(down, event) > SLIP.px) this.#hand.release();
    this.#table.carry(cards, event.clientX - down.clientX, event.clientY - down.clientY);
    const move = this.#dropOf(press, event);
    const legal = move && !board.refusalOf(move);
    this.#table.mark("target", legal ? [this.#table.landingOf(move)] : []);
  }

  /** Stops the page from scrolling under a card that was gripped first. @param {TouchEvent} event */
  #keepGrip(event) {
    const gripped = [...this.#presses.values()].some(
      ({ down, cards }) => cards.length && event.timeStamp - down.timeStamp >= GRIP_MS,
    );
    if (gripped && event.cancelable) event.preventDefault();
  }

  /** @param {PointerEvent} up */
  #up(up) {
    const press = this.#presses.get(up.pointerId);
    if (!press) return;
    const move = press.kind === "drag" && this.#dropOf(press, up);
    const slipped = press.kind === "drag" && !move && within(SLIP, press.down, up);
    this.#end(up.pointerId);
    if (move) this.#hand.play(move);
    else if (press.kind === "tap" || slipped) this.#tap(press, up);
  }

  /** @param {Press} press @param {PointerEvent} up */
  #tap({ spot }, up) {
    const last = this.#lastTap;
    const again = last !== null && last.pile === spot?.pile && within(DOUBLE_TAP, last.up, up);
    this.#lastTap = again ? null : { up, pile: spot?.pile };
    this.#hand.tap(spot, again);
  }

  /** @param {number} pointer */
  #end(pointer) {
    const press = this.#presses.get(pointer);
    if (!press) return;
    this.#presses.delete(pointer);
    clearTimeout(press.timer);
    if (press.kind === "look") this.#table.mark("revealed", []);
    if (press.kind === "drag") {
      this.#table.style.cursor = "";
      this.#table.mark("target", []);
      this.#table.putBack();
    }
  }

  /** Another finger, a key or the server may move the cards from under a press. */
  #dropStale() {
    const { board } = this.#table;
    for (const [pointer, press] of this.#presses) {
      const now = press.spot?.count ? board?.cardsIn(press.spot.pile).slice(-press.spot.count) : [];
      if (board && `${now}` === `${press.cards}`) press.board = board;
      else this.#end(pointer);
    }
  }

  /** @param {Position} board @param {PointerEvent} event */
  #spotAt(board, { clientX, clientY }) {
    const { left, top } = this.#table.getBoundingClientRect();
    return this.#table.layout?.spotAt(board, clientX - left, clientY - top) ?? null;
  }

  /** @param {Press} press @param {PointerEvent} event */
  #dropOf({ down, board, spot, cards }, event) {
    const { layout } = this.#table;
    const place = this.#table.placeOf(cards[0]);
    if (!layout || !spot || !place) return null;
    const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
    return dropAt(layout, board, spot, { x: place.x + dx, y: place.y + dy });
  }
}

/** @param {PointerEvent} a @param {PointerEvent} b */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {{px: number, ms: number}} limit @param {PointerEvent} first @param {PointerEvent} second */
const within = ({ px, ms }, first, second) =>
  distance(first, second) <= px && second.timeStamp - first.timeStamp <= ms;
