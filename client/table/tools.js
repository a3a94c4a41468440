import { el, svg } from "../ui/dom.js";

/** Outlines in a box of 24 by 24. */
export const ICONS = {
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  restart: "M6 5.5v13M19 6v12l-9.5-6z",
  giveUp: "M6 21V4m0 1c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  deal: "M7.5 3.5h9a2 2 0 0 1 2 2v13a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2v-13a2 2 0 0 1 2-2M12 9v6m-3-3h6",
  hint: "M9.5 17.5h5M10.5 21h3M9.5 17.5c0-3.5-3.5-4.5-3.5-8.5a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8.5",
  close: "m7 7 10 10M17 7 7 17",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
};

/** @param {string} outline */
export const icon = (outline) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: outline }),
  );

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} icon An SVG path, to be stroked in a box of 24 by 24.
 * @property {() => unknown} run
 */

/** A button of the toolbar. @param {Tool} tool */
export function toolButton({ label, icon: outline, run }) {
  const onclick = () => button.getAttribute("aria-disabled") === "true" || run();
  /** @type {HTMLButtonElement} */
  const button = el("button", { class: "tool", onclick }, icon(outline), label);
  return button;
}

/** Not `disabled`, which would throw away the focus at the last undo. @param {HTMLElement} button @param {boolean} enabled */
export function enable(button, enabled) {
  const disabled = String(!enabled);
  if (button.getAttribute("aria-disabled") !== disabled)
    button.setAttribute("aria-disabled", disabled);
}
