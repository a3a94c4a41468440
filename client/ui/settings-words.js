import { rulesOf } from "../rules/index.js";
import { formatSpan, plural } from "./format.js";

/** @import { Settings } from "../net/protocol.js" */

/**
 * "FreeCell", or "Baker's Game with 3 cells".
 * @param {{variant: string, cells: number}} settings
 */
export function rulesTitle({ variant: name, cells }) {
  const { variant } = rulesOf(name, cells);
  if (cells === variant.usualCells) return variant.title;
  return `${variant.title} with ${cells ? plural(cells, "cell") : "no cells"}`;
}

/**
 * A race's rules, leaving out what is as usual.
 * @param {Settings} settings
 */
export function describeSettings(settings) {
  const { deal, time_limit, grace } = settings;
  const which = deal === null ? "a random deal that can be won" : `deal ${deal}`;
  const rest = grace ? `${formatSpan(grace)} after the first finish` : "at the first finish";
  return [
    `${rulesTitle(settings)} on ${which}.`,
    `The race ends in ${formatSpan(time_limit)}${grace < time_limit ? `, or ${rest}` : ""}.`,
    !settings.undo && "No undo.",
    !settings.autoplay && "No autoplay.",
    settings.boards === "sealed" && "Boards stay hidden from spectators.",
  ]
    .filter(Boolean)
    .join(" ");
}
