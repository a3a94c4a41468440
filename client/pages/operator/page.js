// The address's fragment says what to show: "#reports", "#player/ID", or a link's "#key/SECRET".

import { el } from "../../ui/dom.js";
import { nameMark } from "../../ui/header.js";
import { stateView } from "../../ui/state.js";
import { ask, news } from "./asking.js";
import { playerView, roomView } from "./files.js";
import { logView } from "./log.js";
import { overviewView } from "./overview.js";
import { reportsView } from "./reports.js";
import { badge } from "./rows.js";
import { searchView } from "./search.js";
import { signInForm, signedOut } from "./signing-in.js";

/** @import { Refusal } from "../../net/api.js" */

const REFRESH_MS = 5000;

/** @type {Map<string, (id: string) => Promise<HTMLElement[]>>} */
const VIEWS = new Map(
  Object.entries({
    live: overviewView,
    reports: reportsView,
    search: searchView,
    log: logView,
    player: playerView,
    room: roomView,
  }),
);

const waiting = badge("");
waiting.hidden = true;
const links = Object.entries({
  live: "Live",
  reports: "Reports",
  search: "Search",
  log: "Log",
}).map(([view, words]) =>
  el("a", { href: `operator#${view}` }, words, view === "reports" && waiting),
);
const nav = el("nav", { "aria-label": "Operator", hidden: true }, links);
const title = el("h1", { tabindex: -1 }, "Operator");
const content = el("div", { class: "stack" });
document.body.append(
  el("header", { class: "site-header page narrow" }, nameMark()),
  el("main", { class: "page narrow stack operator" }, title, nav, content),
);

/** Counts what was asked for, so that a slow answer cannot replace a later one. */
let turn = 0;

addEventListener("hashchange", open);
news.addEventListener("acted", refresh);
news.addEventListener("signed-out", () => showAlone(signedOut()));
setInterval(() => {
  const inUse = content.contains(document.activeElement);
  if (addressed().view === "live" && !nav.hidden && !document.hidden && !inUse) refresh();
}, REFRESH_MS);
open();

function addressed() {
  const [view, id = ""] = location.hash.slice(1).split("/");
  // Unlike decodeURIComponent, this takes a mangled address calmly.
  return { view: view || "live", id: new URLSearchParams(`id=${id}`).get("id") ?? "" };
}

function open() {
  const { view, id } = addressed();
  if (view === "key") {
    // A link that ends a sentence may bring the full stop along.
    return showAlone(signInForm(id.split(/\W/)[0], () => location.replace("operator#live")));
  }
  content.replaceChildren(stateView("loading", { title: "Loading" }));
  return refresh();
}

async function refresh() {
  const [{ view, id }, mine] = [addressed(), ++turn];
  const [shown, count] = await Promise.all([
    (VIEWS.get(view) ?? overviewView)(id).catch((refusal) => [failure(refusal)]),
    ask("GET", "reports/count").catch(() => null),
  ]);
  if (mine !== turn) return;
  const hadFocus = content.contains(document.activeElement);
  content.replaceChildren(...shown);
  if (hadFocus) title.focus({ preventScroll: true });
  nav.hidden = false;
  for (const link of links) link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  [waiting.textContent, waiting.hidden] = [`${count?.waiting}`, !count?.waiting];
}

/** @param {Refusal} refusal */
function failure({ code, message }) {
  if (code?.startsWith("no_such_")) return stateView("empty", { title: "Gone", message });
  const actions = [el("button", { onclick: open }, "Try again")];
  return stateView("error", { title: "This did not load", message, actions });
}

/** @param {HTMLElement} element */
function showAlone(element) {
  turn++;
  nav.hidden = true;
  content.replaceChildren(element);
}
