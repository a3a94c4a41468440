// The help that a racer is given. The server enforces it, and every page words it from here.

import { t, tn } from "../i18n/index.js";
import { el } from "../ui/dom.js";
import { formatClock } from "../ui/format.js";

/** @import { Handicap } from "../net/protocol.js" */

/** "+2 cells · 1:30 head start", or nothing. @param {Handicap | null} [handicap] */
export function handicapWords(handicap) {
  if (!handicap) return "";
  const { cells, hints, head_start } = handicap;
  return [
    cells && tn("+{n} cell", "+{n} cells", cells),
    hints && tn("+{n} hint", "+{n} hints", hints),
    head_start && t("{time} head start", { time: formatClock(head_start * 1000) }),
  ]
    .filter((words) => words !== 0)
    .map((words) => words.replaceAll(" ", "\u00a0"))
    .join(" · ");
}

/** The words, to go under a racer's name. It hides while empty. @param {Handicap | null} [handicap] */
export const handicapNote = (handicap) =>
  el("small", { class: "handicap" }, handicapWords(handicap));
