import { VARIANTS } from "../../games/catalogue.js";
import { loadGame } from "../../games/index.js";
import { t } from "../../i18n/index.js";
import { LessonOffer } from "../../lesson/offer.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { stateView } from "../../ui/state.js";
import { part as freeCell } from "./freecell.js";

/** @import { Part } from "./prose.js" */

/** By the word with which their fragments begin. @type {Record<string, () => Promise<{part: () => Part}>>} */
const PARTS = {
  freecell: async () => ({ part: freeCell }),
  klondike: () => import("./klondike.js"),
  spider: () => import("./spider.js"),
};

/** Where the fragment is the name of one of FreeCell's relatives. */
const VARIANTS_CHAPTER = "variants";

const lesson = new LessonOffer();
const games = el("nav", { class: "guide-games", "aria-label": t("Games") });
const content = el("div", { class: "guide" });
/** The name of the part that is on show, or on its way. */
let current = "";

/** A bare "#rules" would be read against the page's <base>, and lead to the home page. @param {string} id */
const addressOf = (id) => `how-to-play#${id}`;

/** @param {string} name */
const gameOf = (name) => VARIANTS.find((variant) => variant.name.startsWith(name)) ?? VARIANTS[0];

/** Shows the part that the fragment names, such as "#spider", "#spider_2" or "#spider-stock". */
async function follow() {
  const id = location.hash.slice(1);
  const name = Object.keys(PARTS).find((each) => id.startsWith(each)) ?? Object.keys(PARTS)[0];
  if (name !== current) await open(name);
  const relative = VARIANTS.slice(1).some(({ name }) => name === id);
  document.getElementById(relative ? VARIANTS_CHAPTER : id)?.scrollIntoView();
}

/** @param {string} name */
async function open(name) {
  current = name;
  for (const link of games.querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  }
  content.replaceChildren(stateView("loading", { heading: "h1", title: t("Loading the guide") }));
  const game = gameOf(name);
  const shown = await Promise.all([PARTS[name](), loadGame(game.name)]).then(
    ([{ part }]) => laidOut(part(), LessonOffer.suits(game)),
    (error) => [failure(error)],
  );
  if (name === current) content.replaceChildren(...shown);
}

/** @param {Part} part @param {boolean} withLesson */
function laidOut({ heading, opening, chapters, practice }, withLesson) {
  const contents = chapters.map(({ id, title }) => el("a", { href: addressOf(id) }, title));
  return [
    el(
      "div",
      { class: "stack" },
      el("h1", {}, heading),
      el("p", { class: "guide-opening" }, opening),
      withLesson &&
        el("p", {}, el("button", { onclick: () => lesson.open() }, t("Learn in a minute"))),
      el("nav", { class: "row", "aria-label": t("On this page") }, contents),
    ),
    ...chapters.map(({ id, title, content }) =>
      el("section", { id, class: "stack" }, el("h2", {}, title), content),
    ),
    el("p", { class: "row" }, practice),
  ];
}

/** @param {Error} error */
function failure({ message }) {
  const again = el("button", { onclick: () => location.reload() }, t("Try again"));
  return stateView("offline", {
    heading: "h1",
    title: t("This part did not load"),
    message,
    actions: [again],
  });
}

games.append(
  ...Object.keys(PARTS).map((name) => el("a", { href: addressOf(name) }, gameOf(name).familyTitle)),
);
document.body.append(siteHeader(), el("main", { class: "page narrow" }, games, content));
addEventListener("hashchange", follow);
follow();
