import { api } from "../../net/api.js";
import { identity } from "../../net/identity.js";
import { el } from "../../ui/dom.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { stateView } from "../../ui/state.js";
import { toast } from "../../ui/toast.js";
import { BOARDS, PERIODS, filtersOf } from "./query.js";

/** @import { Refusal } from "../../net/api.js" */
/** @import { Person } from "../../net/protocol.js" */
/** @import { Query } from "./query.js" */
/** @typedef {{entries: {rank: number, player: Person, value: number}[], total: number}} Page */

/** One leaderboard at a time, or why there is none to show. */
export function ranking() {
  const element = el(
    "section",
    { class: "panel ranking", "aria-label": "Ranking" },
    stateView("loading", { title: "Loading" }),
  );
  // Only to pick out the player's own row, so the board shows even if this fails.
  const identified = identity.load().catch(() => {});
  /** @type {Query} */
  let latest;

  /** The last board stays until the next arrives, so that nothing jumps. @param {Query} query */
  async function show(query) {
    latest = query;
    element.setAttribute("aria-busy", "true");
    const view = await Promise.all([fetchPage(query, 0), identified]).then(
      ([page]) => (page.total ? table(query, page) : empty(query)),
      (refusal) => failure(refusal, () => show(query)),
    );
    if (query !== latest) return;
    element.removeAttribute("aria-busy");
    element.replaceChildren(view);
  }

  return { element, show };
}

/** @param {Query} query @param {number} offset @returns {Promise<Page>} */
function fetchPage(query, offset) {
  return api("GET", `leaderboards/${query.board}?offset=${offset}&${filtersOf(query)}`);
}

/** @param {Query} query @param {Page} first */
function table(query, first) {
  const { title, about, format } = BOARDS[query.board];
  const body = el("tbody");
  const more = el("button", { class: "quiet" }, "Show more");

  /** @param {Page} page */
  function append({ entries, total }) {
    for (const { rank, player, value } of entries) {
      const mine = player.id === identity.player?.id;
      body.append(
        el(
          "tr",
          { class: mine && "mine" },
          el("td", {}, el("span", { class: "place", "data-place": rank }, rank)),
          el(
            "th",
            { scope: "row" },
            el("bdi", {}, player.name),
            mine && [" ", el("span", { class: "badge" }, "You")],
          ),
          el("td", {}, format(value)),
        ),
      );
    }
    more.hidden = body.rows.length >= total;
  }

  more.addEventListener("click", async () => {
    const offset = body.rows.length;
    try {
      const page = await fetchPage(query, offset);
      if (offset === body.rows.length) append(page);
    } catch (refusal) {
      toast(/** @type {Refusal} */ (refusal).message);
    }
  });
  append(first);
  const headings = ["Rank", "Player", title].map((words) => el("th", { scope: "col" }, words));
  return el(
    "div",
    { class: "stack" },
    el(
      "table",
      { class: "scores" },
      el("caption", {}, `${about} · ${scopeOf(query)}`),
      el("thead", {}, el("tr", {}, headings)),
      body,
    ),
    more,
  );
}

/** @param {Query} query */
function scopeOf(query) {
  const deal = filtersOf(query).has("deal") ? `, deal ${query.deal}` : "";
  return `${rulesTitle(query)}${deal}, ${PERIODS[query.period].toLowerCase()}`;
}

/** @param {Query} query */
function empty(query) {
  const { variant, cells, deal } = query;
  const chosen = filtersOf(query).has("deal");
  const href = chosen ? `./?race=${deal}&variant=${variant}&cells=${cells}` : "./";
  return stateView("empty", {
    title: "Nobody here yet",
    message: `${scopeOf(query)}: first place is open.`,
    actions: [el("a", { class: "button primary", href }, "Start a race")],
  });
}

/** @param {Refusal} refusal @param {() => void} retry */
function failure(refusal, retry) {
  return stateView(refusal.code === "unreachable" ? "offline" : "error", {
    title: "The leaderboard did not load",
    message: refusal.message,
    actions: [el("button", { onclick: retry }, "Try again")],
  });
}
