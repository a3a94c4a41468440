import { rulesOf } from "../../rules/index.js";
import { dealIn, rulesIn } from "../../ui/rules-fields.js";
import { formatTime } from "../../ui/format.js";

/** @typedef {{board: string, variant: string, cells: number, period: string, deal: number | null}} Query */

/** @type {Record<string, {title: string, about: string, format: (value: number) => string}>} */
export const BOARDS = {
  wins: { title: "Wins", about: "First places against other people", format: String },
  time: { title: "Time", about: "Each player’s fastest finish", format: formatTime },
  moves: { title: "Moves", about: "Each player’s shortest win", format: String },
};

/** @type {Record<string, string>} */
export const PERIODS = { all: "All time", week: "This week", day: "Today" };

/**
 * What an address asks for. A part that makes no sense falls back, and `complaint` says why.
 * @param {string} search
 * @returns {{query: Query, complaint: string}}
 */
export function readQuery(search) {
  const asked = new URLSearchParams(search);
  let [rules, deal, complaint] = [
    rulesIn(new URLSearchParams()),
    /** @type {number | null} */ (null),
    "",
  ];
  try {
    rules = rulesIn(asked);
    deal = dealIn(asked.get("deal") ?? "");
  } catch (error) {
    complaint = /** @type {Error} */ (error).message;
  }
  /** @param {string} name @param {object} known */
  const among = (name, known) => Object.keys(known).find((key) => key === asked.get(name));
  const board = among("board", BOARDS) ?? (deal ? "time" : "wins");
  const period = among("period", PERIODS) ?? "all";
  return {
    query: { board, ...rules, period, deal },
    complaint,
  };
}

/**
 * The filters that are not as usual, in the API's words and the page's alike.
 * @param {Query} query
 */
export function filtersOf({ board, variant, cells, period, deal }) {
  const filters = new URLSearchParams();
  if (variant !== rulesOf().variant.name) filters.set("variant", variant);
  if (cells !== rulesOf(variant).cells) filters.set("cells", `${cells}`);
  if (period !== "all") filters.set("period", period);
  if (deal && board !== "wins") filters.set("deal", `${deal}`);
  return filters;
}

/** @param {Query} query */
export function addressOf(query) {
  return `leaderboards?${new URLSearchParams([["board", query.board], ...filtersOf(query)])}`;
}
