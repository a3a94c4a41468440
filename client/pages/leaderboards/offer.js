import { BOARDS, PERIODS } from "../../ranking/query.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @import { Wire } from "../../net/protocol.js" */
/** @import { Query } from "../../ranking/query.js" */
/** @typedef {Wire["BoardCard"]} Listing */
/** @typedef {[value: string, words: string][]} Choices */

/** @param {{variant: string, cells: number}} rules */
export const rulesKey = ({ variant, cells }) => `${variant}:${cells}`;

/**
 * The board nearest to this query that has entries, or the query itself if its rules have none.
 * @param {Query} query
 * @param {Listing[]} listings The boards that have entries.
 * @returns {Query}
 */
export function nearest(query, listings) {
  const ours = listings.filter((listing) => rulesKey(listing) === rulesKey(query));
  const names = [query.board, ...Object.keys(BOARDS)];
  const board = names.find((name) => ours.some((listing) => listing.name === name));
  if (!board) return { ...query, board: query.board || (query.deal ? "time" : "rating") };
  const lively = ours.some((listing) => listing.name === board && listing.period === query.period);
  return { ...query, board, period: lively || board === "daily" ? query.period : "all" };
}

/**
 * What each filter offers: whatever leads to entries, and what is on show.
 * @param {Query} query
 * @param {Listing[]} listings
 * @returns {{boards: Choices, periods: Choices, rules: Choices}}
 */
export function offer(query, listings) {
  const all = [...listings, { ...query, name: query.board }];
  const ours = all.filter((listing) => rulesKey(listing) === rulesKey(query));
  const periods = ours.filter(({ name }) => name === query.board && name !== "daily");
  return {
    boards: Object.entries(BOARDS)
      .filter(([name]) => ours.some((listing) => listing.name === name))
      .map(([name, { title }]) => [name, title]),
    periods: Object.entries(PERIODS).filter(([key]) => periods.some((c) => c.period === key)),
    rules: [...new Map(all.map((listing) => [rulesKey(listing), rulesTitle(listing)]))],
  };
}
