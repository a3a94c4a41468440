import { rulesOf } from "../rules/index.js";
import { formatTime } from "../ui/format.js";
import { dealIn, rulesIn } from "../ui/rules-fields.js";

/**
 * @typedef {object} Query
 * @property {string} board Blank for whichever has entries.
 * @property {string} variant
 * @property {number} cells
 * @property {string} period
 * @property {number | null} deal
 * @property {string | null} [day] Of a daily deal in the archive.
 * @property {boolean} [rivals] Only the people whom the viewer has raced.
 * @property {number} [page] From 1.
 */

/** @type {Record<string, {title: string, about: string, format: (value: number) => string}>} */
export const BOARDS = {
  rating: { title: "Rating", about: "Strength against others", format: String },
  wins: { title: "Wins", about: "First places against others", format: String },
  time: { title: "Time", about: "Each player’s fastest finish", format: formatTime },
  moves: { title: "Moves", about: "Each player’s shortest win", format: String },
  streak: { title: "Streak", about: "The most wins in a row", format: String },
  daily: { title: "Daily", about: "First attempts at the daily deal", format: formatTime },
};

const KEPT_FOR_EACH_DEAL = ["time", "moves"];

/** @type {Record<string, string>} */
export const PERIODS = { all: "All time", week: "This week", day: "Today" };

/**
 * What an address asks for. A part that makes no sense falls back, and `complaint` says why.
 * `solo` is a deal on which to offer a timed run.
 * @param {string} search
 * @returns {{query: Query, room: string | null, solo: number | null, complaint: string}}
 */
export function readQuery(search) {
  const asked = new URLSearchParams(search);
  let complaint = "";
  /** @template Value @param {() => Value} read */
  function leniently(read) {
    try {
      return read();
    } catch (error) {
      complaint = /** @type {Error} */ (error).message;
      return null;
    }
  }
  const rules = leniently(() => rulesIn(asked)) ?? rulesIn(new URLSearchParams());
  const solo = leniently(() => dealIn(asked.get("solo") ?? ""));
  const deal = leniently(() => dealIn(asked.get("deal") ?? "")) ?? solo;
  /** @param {string} name @param {string[]} known */
  const among = (name, known) => known.find((key) => key === asked.get(name));
  const board = among("board", deal ? KEPT_FOR_EACH_DEAL : Object.keys(BOARDS)) ?? "";
  const query = {
    board,
    ...rules,
    period: among("period", Object.keys(PERIODS)) ?? "all",
    deal,
    day: leniently(() => dayIn(asked.get("day"))),
    rivals: asked.get("among") === "rivals",
    page: Number(asked.get("page")?.match(/^[1-9]\d{0,4}$/) ?? 1),
  };
  return { query, room: asked.get("room") || null, solo, complaint };
}

/**
 * Returns the day that an address names, if any. Throws if there is no such day.
 * @param {string | null} typed
 */
function dayIn(typed) {
  if (!typed) return null;
  if (/^[12]\d{3}-/.test(typed) && new Date(typed).toJSON()?.slice(0, 10) === typed) return typed;
  throw new RangeError(`A day is a date such as 2027-01-31, not “${typed.slice(0, 24)}”.`);
}

/**
 * The filters that are not as usual, in the API's words and the page's alike.
 * @param {Query} query
 */
export function filtersOf({ board, variant, cells, period, deal, day, rivals }) {
  const filters = new URLSearchParams();
  if (variant !== rulesOf().variant.name) filters.set("variant", variant);
  if (cells !== rulesOf(variant).cells) filters.set("cells", `${cells}`);
  if (period !== "all" && board !== "daily") filters.set("period", period);
  if (deal) filters.set("deal", `${deal}`);
  if (day && board === "daily") filters.set("day", day);
  if (rivals) filters.set("among", "rivals");
  return filters;
}

/** @param {Query} query */
export function addressOf(query) {
  const parts = new URLSearchParams([["board", query.board], ...filtersOf(query)]);
  if (query.page && query.page > 1) parts.set("page", `${query.page}`);
  return `leaderboards?${parts}`;
}
