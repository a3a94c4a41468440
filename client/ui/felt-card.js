import { el } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * The panel that leads a page, with its heading on felt. A `.headline-figure` in its body shows its
 * `strong` part large.
 * @param {Attributes} attributes
 * @param {Child[]} header
 * @param {Child[]} body
 * @param {Child[]} footer
 */
export function feltCard(attributes, header, body, footer) {
  const card = el(
    "section",
    attributes,
    el("header", {}, header),
    el("div", { class: "stack" }, body),
    el("footer", { class: "soft" }, footer),
  );
  card.classList.add("felt-card");
  return card;
}
