import { BOARDS, PERIODS } from "../../ranking/query.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @import { Query } from "../../ranking/query.js" */
/** @typedef {{name: string, variant: string, cells: number, period: string, total: number}} Card */
/** @typedef {[value: string, words: string][]} Choices */

/** @param {{variant: string, cells: number}} rules */
export const rulesKey = ({ variant, cells }) => `${variant}:${cells}`;

/**
 * The board nearest to this query that has entries, or the query itself if its rules have none.
 * @param {Query} query
 * @param {Card[]} cards The boards that have entries.
 * @returns {Query}
 */
export function nearest(query, cards) {
  const ours = cards.filter((card) => rulesKey(card) === rulesKey(query));
  const names = [query.board, ...Object.keys(BOARDS)];
  const board = names.find((name) => ours.some((card) => card.name === name));
  if (!board) return { ...query, board: query.board || (query.deal ? "time" : "rating") };
  const lively = ours.some((card) => card.name === board && card.period === query.period);
  return { ...query, board, period: lively || board === "daily" ? query.period : "all" };
}

/**
 * What each filter offers: whatever leads to entries, and what is on show.
 * @param {Query} query
 * @param {Card[]} cards
 * @returns {{boards: Choices, periods: Choices, rules: Choices}}
 */
export function offer(query, cards) {
  const all = [...cards, { ...query, name: query.board }];
  const ours = all.filter((card) => rulesKey(card) === rulesKey(query));
  const periods = ours.filter(({ name }) => name === query.board && name !== "daily");
  return {
    boards: Object.entries(BOARDS)
      .filter(([name]) => ours.some((card) => card.name === name))
      .map(([name, { title }]) => [name, title]),
    periods: Object.entries(PERIODS).filter(([key]) => periods.some((c) => c.period === key)),
    rules: [...new Map(all.map((card) => [rulesKey(card), rulesTitle(card)]))],
  };
}
