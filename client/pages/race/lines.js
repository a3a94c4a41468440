// Each racer's line has a colour, and for those who cannot tell colours apart, a dash and a shape.

import { svg } from "../../ui/dom.js";

const COLOURS = 6;
/** Three dashes and four shapes make twelve pairs before any repeats. */
const DASHES = ["none", "7 4", "0.5 4.5"];
const SHAPES = [
  "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  "M-4-4h8v8h-8z",
  "M0-5.5 5.5 4h-11z",
  "M0-6 5.5 0 0 6-5.5 0z",
];

/**
 * @param {number} index The racer's, in the results.
 * @param {string} path
 * @param {{x: number, y: number}} end Where its shape goes.
 */
export function racerLine(index, path, { x, y }) {
  return svg(
    "g",
    { class: "racer-plot", "data-colour": index % COLOURS },
    svg("path", { d: path, "stroke-dasharray": DASHES[index % DASHES.length] }),
    svg("path", { d: SHAPES[index % SHAPES.length], transform: `translate(${x} ${y})` }),
  );
}

/** A short length of a racer's line, to stand beside their name. @param {number} index */
export const lineSample = (index) =>
  svg(
    "svg",
    { class: "line-sample", viewBox: "0 0 32 14", "aria-hidden": "true" },
    racerLine(index, "M2 7h23", { x: 25, y: 7 }),
  );
