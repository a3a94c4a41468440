import { el } from "./dom.js";

const KEPT_MS = 60_000;

/** @param {string} name @param {string} type @param {string} text */
export function saveFile(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  // Safari reads it only once its own question has been answered.
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
