import { el } from "./dom.js";

/**
 * What stands in for content that is not there, under a row of four cells that show its mood.
 * @param {"empty" | "loading" | "offline" | "error"} kind
 * @param {object} words
 * @param {string} words.title
 * @param {string} [words.message]
 * @param {HTMLElement[]} [words.actions]
 * @param {"h1" | "h2"} [words.heading] `h1` when it is the whole page.
 */
export function stateView(kind, { title, message, actions = [], heading = "h2" }) {
  const cells = Array.from({ length: 4 }, () => el("i"));
  return el(
    "div",
    { class: `state state-${kind}`, role: kind === "error" ? "alert" : "status" },
    el("div", { class: "state-cells", "aria-hidden": "true" }, cells),
    el(heading, {}, title),
    message && el("p", {}, message),
    actions.length > 0 && el("div", { class: "row" }, actions),
  );
}
