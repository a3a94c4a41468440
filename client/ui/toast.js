import { el, frontmost } from "./dom.js";

const SHOWN_MS = 4000;

// On the page from the start: a live region that arrives with its words is often not read.
const region = el("div", { class: "toasts", role: "status" });
document.body.append(region);

/**
 * Says something in passing, in place of the last thing said. It never takes a tap or the focus.
 * @param {string} text
 */
export function toast(text) {
  const note = el("p", { class: "toast" }, text);
  const parent = frontmost();
  if (region.parentNode !== parent) parent.append(region);
  region.replaceChildren(note);
  setTimeout(() => note.remove(), SHOWN_MS);
}

/**
 * Awaits something that a button asked for, and says why if it is refused.
 * @param {Promise<unknown>} asked
 */
export function report(asked) {
  return asked.catch((/** @type {Error} */ refusal) => toast(refusal.message));
}
