import { el } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */

/** One entry of a list of records. @param {string} title @param {Child} value @param {string} [note] */
export function figure(title, value, note) {
  return el(
    "div",
    {},
    el("dt", {}, title),
    el("dd", {}, value, note && el("small", {}, ` ${note}`)),
  );
}
