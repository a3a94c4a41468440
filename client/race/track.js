import { el } from "../ui/dom.js";
import { FULL_PROGRESS } from "./progress.js";

/** A racer's progress, in four lengths. A picture only: say a figure beside it. */
export function track() {
  const element = el("span", { class: "track", "aria-hidden": "true" });
  /** @param {number} progress @param {boolean} leads */
  const show = (progress, leads) => {
    element.style.setProperty("--progress", `${progress / FULL_PROGRESS}`);
    element.classList.toggle("leads", leads);
  };
  return { element, show };
}
