// Each racer's line has their colour, and for those who cannot tell colours apart, a dash and their emblem.

import { colourOf, emblemDisc } from "../../race/emblems.js";
import { svg } from "../../ui/dom.js";

/** @import { Replay } from "./replay.js" */

const DASHES = ["none", "7 4", "0.5 4.5"];

/**
 * @param {Replay} replay
 * @param {string} path
 * @param {{x: number, y: number}} end Where the emblem goes.
 */
export function racerLine({ index, result: { emblem } }, path, { x, y }) {
  const line = svg(
    "g",
    { class: "racer-plot" },
    svg("path", { d: path, "stroke-dasharray": DASHES[index % DASHES.length] }),
    svg("g", { transform: `translate(${x} ${y}) scale(0.75)` }, emblemDisc(emblem)),
  );
  line.style.setProperty("--colour", colourOf(emblem));
  return line;
}

/** A short length of a racer's line, to stand beside their name. @param {Replay} replay */
export const lineSample = (replay) =>
  svg(
    "svg",
    { class: "line-sample", viewBox: "0 0 36 18", "aria-hidden": "true" },
    racerLine(replay, "M2 9h25", { x: 27, y: 9 }),
  );
