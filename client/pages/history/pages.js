import { identity } from "../../net/identity.js";

/** @import { Wire } from "../../net/protocol.js" */

/** @typedef {Wire["History"]} History */

/**
 * Fetches a room's latest races, and earlier pages until at least so many are listed.
 * @param {string} code
 * @returns {Promise<History>}
 */
export async function fetchHistory(code, atLeast = 0) {
  let history = await identity.ask("GET", `rooms/${code}/history`);
  while (history.earlier && countListed(history) < atLeast) {
    history = await withEarlier(code, history);
  }
  return history;
}

/**
 * Adds the next page, which may begin with the rest of an evening that is already listed.
 * @param {string} code
 * @param {History} history
 * @returns {Promise<History>}
 */
export async function withEarlier(code, history) {
  /** @type {History} */
  const page = await identity.ask("GET", `rooms/${code}/history?before=${history.earlier}`);
  const evenings = [...history.evenings];
  for (const evening of page.evenings) {
    const later = evenings.at(-1)?.began_at === evening.began_at ? evenings.pop() : null;
    evenings.push({ ...evening, rounds: [...evening.rounds, ...(later?.rounds ?? [])] });
  }
  return { ...history, evenings, earlier: page.earlier };
}

/** @param {History} history */
export const countListed = ({ evenings }) => evenings.flatMap(({ rounds }) => rounds).length;
