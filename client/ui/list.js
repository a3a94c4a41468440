/**
 * @template Item
 * @typedef {{element: HTMLElement, show: (item: Item) => void}} Row
 */

/**
 * Keeps a container's children in step with a list. A row lasts as long as its item, so an update
 * never takes away the focus, a selection or a button in mid-press.
 * @template Item
 * @param {HTMLElement} container
 * @param {(item: Item) => string} keyOf
 * @param {(item: Item) => Row<Item>} build
 * @returns {(items: Item[]) => void}
 */
export function keyedList(container, keyOf, build) {
  /** @type {Map<string, Row<Item>>} */
  const rows = new Map();
  return (items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, row] of rows) {
      if (keys.has(key)) continue;
      row.element.remove();
      rows.delete(key);
    }
    let next = container.firstElementChild;
    for (const item of items) {
      const row = rows.get(keyOf(item)) ?? build(item);
      rows.set(keyOf(item), row);
      if (row.element === next) next = next.nextElementSibling;
      else container.insertBefore(row.element, next);
      row.show(item);
    }
  };
}
