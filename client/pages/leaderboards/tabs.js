import { el } from "../../ui/dom.js";
import { keyedList } from "../../ui/list.js";

/** @import { Choices } from "./offer.js" */

/**
 * A row of choices, of which one is on. It hides while there is nothing to choose.
 * @param {string} label
 * @param {(value: string) => void} choose
 */
export function tabs(label, choose) {
  const element = el("fieldset", { class: "board-tabs", "aria-label": label, hidden: true });
  let chosen = "";
  /** @type {(choices: Choices) => void} */
  const list = keyedList(
    element,
    ([value]) => value,
    ([value, words]) => {
      const input = el("input", { type: "radio", name: label, onchange: () => choose(value) });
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
