// What the guide's parts are written with.

import { el } from "../../ui/dom.js";

/**
 * @typedef {object} Part All that the guide says of one family of games.
 * @property {string} heading
 * @property {string} opening
 * @property {{id: string, title: string, content: HTMLElement[]}[]} chapters
 * @property {HTMLElement[]} practice The ways from it into practice.
 */

/** @param {...import("../../ui/dom.js").Child} words */
export const p = (...words) => el("p", {}, words);

/** @param {"ul" | "ol"} tag @param {[string, string][]} points Each with its opening sentence. */
export const list = (tag, points) =>
  el(
    tag,
    {},
    points.map(([lead, rest]) => el("li", {}, el("strong", {}, lead), " ", rest)),
  );

/** @param {[string, string][]} meanings */
export const glossary = (meanings) =>
  el(
    "dl",
    { class: "glossary" },
    meanings.flatMap(([word, meaning]) => [el("dt", {}, word), el("dd", {}, meaning)]),
  );
