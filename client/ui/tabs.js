import { el } from "./dom.js";
import { keyedList } from "./list.js";

/** @typedef {[value: string, words: string][]} Choices */

/** Radio buttons of one name are one group, wherever on the page they are. */
let groups = 0;

/**
 * A row of choices, of which one is on. It hides while there is nothing to choose.
 * @param {string} label
 * @param {(value: string) => void} choose
 */
export function tabs(label, choose) {
  const element = el("div", { class: "tabs", role: "radiogroup", "aria-label": label });
  const name = `tabs-${++groups}`;
  element.hidden = true;
  let chosen = "";
  /** @type {(choices: Choices) => void} */
  const list = keyedList(
    element,
    ([value]) => value,
    ([value, words]) => {
      const input = el("input", { type: "radio", name, onchange: () => choose(value) });
      const show = () => (input.checked = value === chosen);
      return { element: el("label", {}, input, words), show };
    },
  );

  /** @param {Choices} choices @param {string} value */
  function show(choices, value) {
    chosen = value;
    element.hidden = choices.length < 2;
    list(choices);
  }

  return { element, show };
}
