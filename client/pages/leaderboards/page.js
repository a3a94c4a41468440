import { t } from "../../i18n/index.js";
import { lookUpDeal, offerTimedRun } from "../../ranking/deal-dialogs.js";
import { keepCurrent } from "../../ranking/live.js";
import { readQuery } from "../../ranking/query.js";
import { offerStreak } from "../../streaks/offer.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { toast } from "../../ui/toast.js";
import { boards } from "./boards.js";
import { roomResults } from "./room.js";
import { tabs } from "../../ui/tabs.js";

/** @typedef {{element: HTMLElement, open: () => unknown, refresh: () => Promise<unknown>}} View */

const { query, room, solo, complaint } = readQuery(location.search);
const everyone = boards(query);
const ours = room ? roomResults(room) : null;
const scope = tabs(t("Whose results"), (value) => show(value === "room" && ours ? ours : everyone));
const stage = el("div");
const run = () => offerTimedRun(everyone.query());
/** @type {View} */
let shown = ours ?? everyone;

/** @param {View} view */
function show(view) {
  shown = view;
  stage.replaceChildren(view.element);
  view.open();
}

document.body.append(
  siteHeader(),
  el(
    "main",
    { class: "page narrow stack leaderboards" },
    el(
      "div",
      { class: "row" },
      el("h1", {}, query.deal ? t("Deal {deal}", { deal: query.deal }) : t("Leaderboards")),
      query.deal && el("button", { class: "primary", onclick: run }, t("A timed run on this deal")),
    ),
    scope.element,
    stage,
    el(
      "div",
      { class: "row" },
      el("button", { onclick: () => lookUpDeal(everyone.query()) }, t("Look up a deal")),
      query.deal
        ? el("a", { class: "button", href: "leaderboards" }, t("All leaderboards"))
        : el("button", { onclick: run }, t("A timed run")),
      !query.deal &&
        el("button", { onclick: () => offerStreak(everyone.query()) }, t("Solo streak")),
    ),
    el(
      "p",
      { class: "soft" },
      t(
        "A race on a random deal counts everywhere; one on a chosen deal counts only under that deal’s number. Wins and ratings take two or more people, and hints count for nothing.",
      ),
    ),
  ),
);
if (ours) {
  scope.show(Object.entries({ room: t("This room"), everyone: t("Everyone") }), "room");
}
show(shown);
keepCurrent(() => shown.refresh());
if (solo) run();
if (complaint) toast(complaint);
