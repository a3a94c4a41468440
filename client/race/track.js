import { DECK } from "../rules/index.js";
import { el } from "../ui/dom.js";

/** A racer's way home, in four lengths of thirteen cards. A picture only: say the count beside it. */
export function track() {
  const element = el("span", { class: "track", "aria-hidden": "true" });
  /** @param {number} home @param {boolean} leads */
  const show = (home, leads) => {
    element.style.setProperty("--home", `${home / DECK.length}`);
    element.classList.toggle("leads", leads);
  };
  return { element, show };
}
