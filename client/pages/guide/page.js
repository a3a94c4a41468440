import { t } from "../../i18n/index.js";
import { LessonOffer } from "../../lesson/offer.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { CHAPTERS } from "./chapters.js";

// A bare "#rules" would be read against the page's <base>, and lead to the home page.
const contents = CHAPTERS.map(({ id, title }) => el("a", { href: `how-to-play#${id}` }, title));
const lesson = new LessonOffer();

document.body.append(
  siteHeader(),
  el(
    "main",
    { class: "page narrow guide" },
    el(
      "div",
      { class: "stack" },
      el("h1", {}, t("How to play FreeCell")),
      el(
        "p",
        { class: "guide-opening" },
        t(
          "Every card is in sight from the start, and almost every deal can be won. It is a puzzle, not a gamble.",
        ),
      ),
      el("p", {}, el("button", { onclick: () => lesson.open() }, t("Learn in a minute"))),
      el("nav", { class: "row", "aria-label": t("On this page") }, contents),
    ),
    CHAPTERS.map(({ id, title, content }) =>
      el("section", { id, class: "stack" }, el("h2", {}, title), content),
    ),
    el("p", {}, el("a", { class: "button primary", href: "play" }, t("Play a deal"))),
  ),
);
document.getElementById(location.hash.slice(1))?.scrollIntoView();
