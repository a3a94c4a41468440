import { VARIANTS } from "../rules/index.js";
import { formatSpan, plural } from "./format.js";

/** @import { Settings } from "../net/protocol.js" */

/**
 * "FreeCell", or "Baker's Game with 3 cells".
 * @param {{variant: string, cells: number}} settings
 */
export function rulesTitle({ variant: name, cells }) {
  const variant = VARIANTS.find((each) => each.name === name);
  if (!variant) return name; // The server is newer than this page.
  if (cells === variant.usualCells) return variant.title;
  return `${variant.title} with ${cells ? plural(cells, "cell") : "no cells"}`;
}

/**
 * A race's rules, leaving out what is as usual.
 * @param {Settings} settings
 * @param {string} [hiddenDeal] What to call a deal that is neither drawn nor named.
 */
export function describeSettings(settings, hiddenDeal) {
  const { deal, difficulty, rounds, time_limit, grace } = settings;
  const drawn = `a random ${difficulty ? `${difficulty} ` : ""}deal that can be won`;
  const which = hiddenDeal ?? (deal === null ? drawn : `deal ${deal}`);
  const rest = grace ? `${formatSpan(grace)} after the first finish` : "at the first finish";
  const sooner = grace < time_limit && settings.seats > 1 ? `, or ${rest}` : "";
  return [
    rounds > 1
      ? `${rounds} rounds of ${rulesTitle(settings)}, each on ${which}.`
      : `${rulesTitle(settings)} on ${which}.`,
    `${rounds > 1 ? "A round" : "The race"} ends in ${formatSpan(time_limit)}${sooner}.`,
    !settings.undo && "No undo.",
    !settings.autoplay && "No autoplay.",
    settings.boards === "sealed" && settings.seats > 1 && "Boards stay hidden from spectators.",
  ]
    .filter(Boolean)
    .join(" ");
}
