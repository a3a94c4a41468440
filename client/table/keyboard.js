import { t } from "../i18n/index.js";
import { destination, isColumn } from "../games/piles.js";
import { el } from "../ui/dom.js";
import { afterPaint, translation } from "./motion.js";

/** @import { Pile, Position } from "../games/index.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Table } from "./table.js" */

const FIRST_COLUMN = "t0";

/** Play without a pointer: a named button over each pile, for screen readers, and the keys. */
export class KeyboardInput {
  #table;
  #hand;
  #group = el("div", { class: "piles", role: "group", "aria-label": t("Card table") });
  /** @type {Map<Pile, HTMLButtonElement>} */
  #buttons = new Map();
  /** The table's one tab stop. */
  #cursor = FIRST_COLUMN;

  /** @param {Table} table @param {Hand} hand */
  constructor(table, hand) {
    this.#table = table;
    this.#hand = hand;
    table.append(this.#group);
    table.addEventListener("drawn", () => afterPaint(() => this.#describe()));
    table.addEventListener("pointerdown", () => this.#group.classList.remove("lettered"));
  }

  /** @param {string} key @returns {boolean} Whether the key meant anything here. */
  press(key) {
    const { board, held } = this.#hand;
    if (!board) return false;
    const named = [...board.type.keys].find(([, each]) => each === key)?.[0];
    const place = board.destinationFor(key);
    if (named) this.#choose(named);
    else if (place && held) this.#choose(place);
    else if (key === "m") this.#hand.playBest(held ?? { pile: this.#cursor, count: 1 });
    else if (key === "escape" && held) this.#hand.release();
    else if (key.startsWith("arrow")) this.#arrow(key.slice("arrow".length), board);
    else return false;
    this.#group.classList.add("lettered");
    return true;
  }

  /** The cursor follows a named pile, so that the arrows carry on from there. @param {Pile} pile */
  #choose(pile) {
    if (this.#hand.board?.type.keys.has(pile)) this.#moveCursor(pile);
    if (this.#group.contains(document.activeElement)) this.#buttons.get(pile)?.focus();
    this.#hand.choose(pile);
  }

  /** @param {string} direction @param {Position} board */
  #arrow(direction, { type: { keys } }) {
    const { held } = this.#hand;
    if (!this.#group.contains(document.activeElement)) {
      // With nothing held, the first arrow only shows where the cursor is.
      if (!held) return this.#buttons.get(this.#cursor)?.focus();
      this.#moveCursor(held.pile);
    }
    const columns = [...keys.keys()].filter(isColumn);
    const inOrder = this.#table.layout?.upper ?? [];
    const upper = [...new Set(inOrder.map((pile) => (keys.has(pile) ? pile : destination(pile))))];
    const [row, other] = isColumn(this.#cursor) ? [columns, upper] : [upper, columns];
    const at = row.indexOf(this.#cursor);
    let next = this.#cursor;
    if (direction === "left") next = row[(at + row.length - 1) % row.length];
    else if (direction === "right") next = row[(at + 1) % row.length];
    else if (held?.pile === next && this.#canAdjust(direction, held)) {
      this.#hand.adjust(direction === "up" ? 1 : -1);
    } else next = other[Math.min(at, other.length - 1)];
    this.#buttons.get(next)?.focus();
  }

  /** Up takes more of a held run until there is no more, and only then leaves the column. @param {string} direction @param {{pile: Pile, count: number}} held */
  #canAdjust(direction, { pile, count }) {
    const longest = this.#hand.board?.runLength(pile) ?? 0;
    return isColumn(pile) && (direction === "down" || count < longest);
  }

  /** @param {Pile} pile */
  #moveCursor(pile) {
    this.#cursor = pile;
    for (const [each, button] of this.#buttons) button.tabIndex = each === pile ? 0 : -1;
  }

  /** @param {ReadonlyMap<Pile, string>} keys */
  #makeButtons(keys) {
    this.#buttons.clear();
    for (const [pile, key] of keys) {
      const onclick = () => this.#hand.choose(pile);
      const onfocus = () => this.#moveCursor(pile);
      this.#buttons.set(pile, el("button", { "data-key": key, onclick, onfocus }));
    }
    this.#group.replaceChildren(...this.#buttons.values());
    this.#moveCursor(keys.has(this.#cursor) ? this.#cursor : FIRST_COLUMN);
  }

  #describe() {
    const { board, layout } = this.#table;
    if (!board || !layout) return;
    const { keys } = board.type;
    if (`${[...keys.keys()]}` !== `${[...this.#buttons.keys()]}`) this.#makeButtons(keys);
    for (const [pile, button] of this.#buttons) {
      const [name, box] = [board.describePile(pile), layout.boxOf(board, pile)];
      if (button.getAttribute("aria-label") !== name) button.setAttribute("aria-label", name);
      button.style.translate = translation(box);
      button.style.width = `${box.width}px`;
      button.style.height = `${box.height}px`;
    }
  }
}
