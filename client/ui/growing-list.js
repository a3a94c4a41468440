import { el } from "./dom.js";
import { askingForm } from "./form.js";

/** @import { Child } from "./dom.js" */

/**
 * A list with a button that brings more of it.
 * @template Item
 * @param {{items: Item[], more: boolean}} first
 * @param {(shown: Item[]) => Promise<{items: Item[], more: boolean}>} fetchMore
 * @param {(item: Item) => Child[]} line
 * @param {string} action
 */
export function growingList(first, fetchMore, line, action) {
  /** @type {Item[]} */
  const shown = [];
  const list = el("ul", { class: "lines" });

  /** @param {typeof first} batch */
  function append({ items, more }) {
    const rows = items.map((item) => el("li", {}, line(item)));
    shown.push(...items);
    list.append(...rows);
    form.hidden = !more;
    return rows;
  }

  const grow = async () =>
    append(await fetchMore(shown))[0]
      ?.querySelector("a")
      ?.focus();
  const form = askingForm({ class: "stack" }, grow, (problem) => [
    problem,
    el("button", {}, action),
  ]);
  append(first);
  return el("div", {}, list, form);
}
