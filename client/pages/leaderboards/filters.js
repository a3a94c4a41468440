import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { el } from "../../ui/dom.js";
import { keyedList } from "../../ui/list.js";
import { offer, rulesKey } from "./offer.js";
import { tabs } from "../../ui/tabs.js";

/** @import { Query } from "../../ranking/query.js" */
/** @import { Choices, Listing } from "./offer.js" */

/** @param {(change: Partial<Query>) => void} change */
export function filters(change) {
  const boards = tabs(t("Leaderboard"), (board) => change({ board, day: null }));
  const periods = menu(t("Period"), (period) => change({ period }));
  const rules = menu(t("Rules"), (key) => {
    const [variant, cells] = key.split(":");
    change({ variant, cells: Number(cells) });
  });
  const rivals = el("input", { type: "checkbox" });
  rivals.addEventListener("change", () => change({ rivals: rivals.checked }));
  const among = el(
    "label",
    { class: "check", hidden: true },
    rivals,
    t("Only people I have raced"),
  );
  const element = el(
    "div",
    { class: "filters", role: "group", "aria-label": t("Filters") },
    boards.element,
    periods.element,
    rules.element,
    among,
  );

  /** @param {Query} query @param {Listing[]} listings */
  function show(query, listings) {
    const offered = offer(query, listings);
    boards.show(offered.boards, query.board);
    periods.show(offered.periods, query.period);
    rules.show(offered.rules, rulesKey(query));
    rivals.checked = !!query.rivals;
    among.hidden = !identity.player || !(listings.length || query.rivals);
  }

  return { element, show };
}

/** @param {string} label @param {(value: string) => void} choose */
function menu(label, choose) {
  const element = el("select", { "aria-label": label, hidden: true });
  element.addEventListener("change", () => choose(element.value));
  /** @type {(choices: Choices) => void} */
  const list = keyedList(
    element,
    ([value]) => value,
    ([value, words]) => ({ element: el("option", { value }, words), show() {} }),
  );

  /** @param {Choices} choices @param {string} value */
  function show(choices, value) {
    list(choices);
    if (element.value !== value) element.value = value;
    element.hidden = choices.length < 2 && document.activeElement !== element;
  }

  return { element, show };
}
