import { el } from "./dom.js";

const LINKS = [
  ["play", "Play"],
  ["leaderboards", "Leaderboards"],
  ["how-to-play", "How to play"],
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
  const links = LINKS.map(([href, words]) => {
    const here = new URL(href, document.baseURI).pathname === location.pathname;
    return el("a", { href, "aria-current": here && "page" }, words);
  });
  return el(
    "header",
    { class: "site-header page" },
    nameMark(),
    el("nav", { "aria-label": "Site" }, links),
  );
}
