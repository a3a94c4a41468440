import { t, tc, tn } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { stanceIn } from "../../net/stance.js";
import { el, setText } from "../../ui/dom.js";
import { askingForm } from "../../ui/form.js";
import { keyedList } from "../../ui/list.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { watchBots } from "./bots.js";

/** @import { Wire } from "../../net/protocol.js" */

/** @typedef {Wire["RoomCard"]} Listing */

const REFRESH_MS = 10_000;
const SHOWN_AT_FIRST = 4;

/** The visitor's own rooms and the listed ones, kept fresh while the page is in view. */
export function rooms() {
  const [own, open] = [roomList(t("Your rooms"), ownLinks), roomList(t("Open rooms"), openLinks)];
  const quiet = askingForm({ class: "home-quiet" }, watchBots, (problem) => [
    el("p", { class: "soft" }, t("No open room is racing just now.")),
    el("button", {}, t("Watch bots race")),
    problem,
  ]);
  open.element.append(quiet);

  async function refresh() {
    if (document.hidden) return;
    /** @type {Wire["RoomCards"] | null} A failure leaves the last lists standing. */
    const found = await identity.ask("GET", "rooms").catch(() => null);
    if (!found) return;
    const { mine, listed } = found;
    own.show(mine);
    open.show(listed.filter(({ code }) => !mine.some((room) => room.code === code)));
    own.element.hidden = mine.length === 0;
    quiet.hidden = listed.some(isLive);
    open.element.hidden = quiet.hidden && !open.element.querySelector("li");
  }

  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
  refresh();
  return { own: own.element, open: open.element };
}

/**
 * @param {string} title
 * @param {(code: string) => {elements: HTMLElement[], show?: (listing: Listing) => void}} links
 */
function roomList(title, links) {
  /** @type {Listing[]} */
  let listings = [];
  let most = SHOWN_AT_FIRST;
  const list = el("ul", { "aria-label": title });
  const more = el("button", { class: "quiet", onclick: showAll });
  const element = el(
    "section",
    { class: "panel home-list", hidden: true },
    el("h2", {}, title),
    list,
    more,
  );
  const showRows = keyedList(list, ({ code }) => code, row);

  /** @param {Listing} listing */
  function row({ code }) {
    const name = el("bdi", { id: `room-${code}` });
    const live = el("span", { class: "badge" }, tc("room", "Racing"));
    const about = el("span");
    const words = el("div", {}, name, el("p", { class: "soft" }, live, " ", about));
    const ways = links(code);
    for (const way of ways.elements) way.setAttribute("aria-describedby", name.id);
    return {
      element: el("li", {}, words, ways.elements),
      show(/** @type {Listing} */ listing) {
        setText(name, listing.settings.name ?? t("Room {code}", { code }));
        setText(about, describe(listing));
        live.hidden = !isLive(listing);
        ways.show?.(listing);
      },
    };
  }

  function showAll() {
    most = Infinity;
    show(listings);
    list.children[SHOWN_AT_FIRST]?.querySelector("a")?.focus();
  }

  /** @param {Listing[]} latest */
  function show(latest) {
    listings = latest;
    showRows(listings.slice(0, most));
    setText(more, tn("Show all {n}", "Show all {n}", listings.length));
    more.hidden = listings.length <= most;
  }

  return { element, show };
}

/** @param {string} code */
function ownLinks(code) {
  return { elements: [el("a", { class: "button", href: `r/${code}` }, tc("action", "Open"))] };
}

/** @param {string} code */
function openLinks(code) {
  const [href, stance] = [`r/${code}`, stanceIn(code)];
  const toWatch = () => stance.write("watch");
  // Without a name, the room's door asks for one.
  const toJoin = () => stance.write(identity.player ? "join" : null);
  const join = el("a", { class: "button", href, onclick: toJoin }, t("Join"));
  return {
    elements: [el("a", { class: "button quiet", href, onclick: toWatch }, t("Watch")), join],
    show: (/** @type {Listing} */ listing) => (join.hidden = whyClosed(listing) !== ""),
  };
}

/** @param {Listing} listing */
function isLive({ phase }) {
  return phase === "countdown" || phase === "racing";
}

/** @param {Listing} listing */
function whyClosed({ locked, players, settings }) {
  return locked ? tc("room", "Locked") : players >= settings.seats ? tc("room", "Full") : "";
}

/** @param {Listing} listing */
function describe(listing) {
  const here = listing.present ? tn("{n} here", "{n} here", listing.present) : t("Nobody here");
  return [rulesTitle(listing.settings), here, whyClosed(listing)].filter(Boolean).join(" · ");
}
