import { t, tc } from "../i18n/index.js";
import { languageButton } from "../i18n/switch.js";
import { addressedRoom } from "./address.js";
import { el } from "./dom.js";
import { siteFooter } from "./footer.js";
import { PRODUCT, siteName } from "./site.js";

const room = addressedRoom();
const emblem = document.querySelector("link[rel=icon]")?.getAttribute("href");

/** A phone has room for three. The home page leads to the `wide` ones. */
const LINKS = [
  { href: "play", words: t("Play"), wide: true },
  { href: "daily", words: tc("menu", "Daily") },
  { href: room ? `leaderboards?room=${room}` : "leaderboards", words: tc("menu", "Leaderboards") },
  { href: "how-to-play", words: t("How to play"), wide: true },
  { href: "me", words: t("Account") },
];

/** The emblem and the name, as a link home. */
export function nameMark() {
  const words = siteName === PRODUCT ? ["FreeCell ", el("em", {}, "Race")] : [siteName];
  return el(
    "a",
    { class: "name-mark", href: "./", "aria-label": t("{site}, home", { site: siteName }) },
    el("img", { src: emblem, alt: "" }),
    el("span", { translate: "no", class: siteName !== PRODUCT && "own-name" }, words),
  );
}

/** The top of every page but the table. It brings the footer, once the page has added its parts. */
export function siteHeader() {
  queueMicrotask(() => document.body.append(siteFooter()));
  const links = LINKS.map(({ href, words, wide }) => {
    const here = new URL(href, document.baseURI).pathname === location.pathname;
    return el("a", { href, class: wide && "wide", "aria-current": here && "page" }, words);
  });
  return el(
    "header",
    { class: "site-header page" },
    nameMark(),
    el("nav", { "aria-label": t("Site") }, links),
    languageButton(),
  );
}
