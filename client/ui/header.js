import { addressedRoom } from "./address.js";
import { el } from "./dom.js";

const room = addressedRoom();

/** A phone has room for three. The home page leads to the `wide` ones. */
const LINKS = [
  { href: "play", words: "Play", wide: true },
  { href: "daily", words: "Daily" },
  { href: room ? `leaderboards?room=${room}` : "leaderboards", words: "Leaderboards" },
  { href: "how-to-play", words: "How to play", wide: true },
  { href: "me", words: "Account" },
];

/** The emblem and the name, as a link home. */
export function nameMark() {
  return el(
    "a",
    { class: "name-mark", href: "./", "aria-label": "FreeCell Race, home" },
    el("img", { src: new URL("../mark.svg", import.meta.url).href, alt: "" }),
    el("span", {}, "FreeCell ", el("em", {}, "Race")),
  );
}

/** The top of every page but the table. */
export function siteHeader() {
  const links = LINKS.map(({ href, words, wide }) => {
    const here = new URL(href, document.baseURI).pathname === location.pathname;
    return el("a", { href, class: wide && "wide", "aria-current": here && "page" }, words);
  });
  return el(
    "header",
    { class: "site-header page" },
    nameMark(),
    el("nav", { "aria-label": "Site" }, links),
  );
}
