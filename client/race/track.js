import { el } from "../ui/dom.js";
import { colourOf, emblemNumber } from "./emblems.js";
import { FULL_PROGRESS } from "./progress.js";

/** @import { Wearer } from "./emblems.js" */

/**
 * A racer's progress in their colour, in four lengths. A picture only: say a figure beside it.
 * @param {Wearer} racer
 */
export function track(racer) {
  const element = el("span", { class: "track", "aria-hidden": "true" });
  const number = emblemNumber(racer);
  if (number !== undefined) element.style.color = colourOf(number);
  /** @param {number} progress */
  const show = (progress) => {
    element.style.setProperty("--progress", `${progress / FULL_PROGRESS}`);
  };
  return { element, show };
}
