import { gameChoice } from "../games/catalogue.js";
import { t, tc } from "../i18n/index.js";
import { formatNumber, formatTime } from "../ui/format.js";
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
  rating: { title: t("Rating"), about: t("Strength against others"), format: String },
  wins: { title: t("Wins"), about: t("First places against others"), format: formatNumber },
  time: { title: t("Time"), about: t("Each player’s fastest finish"), format: formatTime },
  moves: { title: t("Moves"), about: t("Each player’s shortest win"), format: formatNumber },
  streak: { title: t("Streak"), about: t("The most wins in a row"), format: formatNumber },
  daily: {
    title: tc("leaderboard", "Daily"),
    about: t("First attempts at the daily deal"),
    format: formatTime,
  },
  solo_best: {
    title: t("Best solo streak"),
    about: t("The most random deals solved in a row"),
    format: formatNumber,
  },
  solo_current: {
    title: t("Current solo streak"),
    about: t("Streaks that are still going"),
    format: formatNumber,
  },
};

/** Says whether a board ranks solo streaks, which have no periods. @param {string} board */
export const isSolo = (board) => board.startsWith("solo_");

const KEPT_FOR_EACH_DEAL = ["time", "moves"];

/** @type {Record<string, string>} */
export const PERIODS = { all: t("All time"), week: t("This week"), day: t("Today") };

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
  const solo = leniently(() => dealIn(asked.get("solo") ?? "", rules.variant));
  const deal = leniently(() => dealIn(asked.get("deal") ?? "", rules.variant)) ?? solo;
  /** @param {string} name @param {string[]} known */
  const among = (name, known) => known.find((key) => key === asked.get(name));
  const board = among("board", deal ? KEPT_FOR_EACH_DEAL : Object.keys(BOARDS)) ?? "";
  const query = {
    board,
    ...rules,
    period: (!isSolo(board) && among("period", Object.keys(PERIODS))) || "all",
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
  const shown = { typed: typed.slice(0, 24) };
  throw new RangeError(t("A day is a date such as 2027-01-31, not “{typed}”.", shown));
}

/**
 * The filters that are not as usual, in the API's words and the page's alike.
 * @param {Query} query
 */
export function filtersOf({ board, variant, cells, period, deal, day, rivals }) {
  const filters = new URLSearchParams();
  if (variant !== gameChoice().variant) filters.set("variant", variant);
  if (cells !== gameChoice(variant).cells) filters.set("cells", `${cells}`);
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
