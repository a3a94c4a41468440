import { identity } from "../../net/identity.js";
import { fetchPage } from "../../ranking/entries.js";
import { addressOf } from "../../ranking/query.js";
import { el } from "../../ui/dom.js";
import { filters } from "./filters.js";
import { nearest } from "./offer.js";
import { PAGE_SIZE, ranking } from "./ranking.js";

/** @import { Refusal } from "../../net/api.js" */
/** @import { Query } from "../../ranking/query.js" */
/** @import { Listing } from "./offer.js" */

/**
 * The public leaderboards with their filters, which are kept in the address.
 * @param {Query} query
 */
export function boards(query) {
  /** @type {Listing[]} */
  let listings = [];
  let turns = 0;
  const controls = filters((change) => open(nearest({ ...query, ...change, page: 1 }, listings)));
  const list = ranking((page) => open({ ...query, page }));
  const element = el("div", { class: "stack" }, controls.element, list.element);

  /** The last board stays until the next arrives, so that nothing jumps. */
  async function open(next = query) {
    query = next;
    list.element.setAttribute("aria-busy", "true");
    const turn = turns + 1;
    await refresh().catch((/** @type {Refusal} */ refusal) => {
      if (turn !== turns) return;
      list.element.removeAttribute("aria-busy");
      list.fail(refusal, () => open());
    });
  }

  /** If this fails, what is on show stays. */
  async function refresh() {
    const turn = ++turns;
    const [listed] = await Promise.all([
      identity.ask("GET", query.deal ? `leaderboards?deal=${query.deal}` : "leaderboards"),
      identity.player === undefined && identity.load(),
    ]);
    listings = listed.boards;
    let asked = query.board ? query : nearest(query, listings);
    if (!identity.player) asked = { ...asked, rivals: false };
    let page = await fetchPage(asked, PAGE_SIZE);
    if (page.total && !page.entries.length) {
      asked = { ...asked, page: Math.ceil(page.total / PAGE_SIZE) };
      page = await fetchPage(asked, PAGE_SIZE);
    }
    if (turn !== turns) return;
    // Until some board has entries none is settled on, so that the first to have any will show.
    if (query.board || page.total) query = asked;
    if (query.board && element.isConnected) history.replaceState(null, "", addressOf(query));
    controls.show(asked, listings);
    list.element.removeAttribute("aria-busy");
    list.show(asked, page);
  }

  return { element, open, refresh, query: () => query };
}
