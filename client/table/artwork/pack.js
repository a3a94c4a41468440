// Keeps the page's cards painted as this player wants them.

import { tc } from "../../i18n/index.js";
import { DECK } from "../../rules/cards.js";
import { el } from "../../ui/dom.js";
import { preferenceChanges, preferences } from "../preferences.js";
import { faceRules } from "./faces.js";
import { hasGlyph } from "./glyphs.js";

const PAPER = { light: "#fffdf8", dark: "#ebe7dc" };
/** What is printed on the Ace, Jack, Queen and King. Each letter needs an outline in glyphs.js. */
const LETTERS = "AJQK";
const translated = tc("letters on the Ace, Jack, Queen and King", "AJQK");
const printable = translated.length === LETTERS.length && [...translated].every(hasGlyph);

/** The letters of this language's packs, or null if they are the usual ones. */
export const LOCAL_LETTERS = printable && translated !== LETTERS ? translated : null;

const dark = matchMedia("(prefers-color-scheme: dark)");
const sheet = new CSSStyleSheet();
let printed = "";

/** The kinds of face that are wanted ahead of time. @type {Set<string>} */
const wanted = new Set();
/** The pictures of those kinds that are yet to be built. @type {{card: string, face: string}[]} */
const unbuilt = [];
const whenIdle = globalThis.requestIdleCallback ?? setTimeout;

/**
 * Has the browser build these kinds of face while it is idle. It would otherwise build each when
 * it is first shown, which holds up the move that turns the card.
 * @param {readonly string[]} faces
 */
export function prepareFaces(faces) {
  for (const face of faces) {
    if (wanted.has(face)) continue;
    wanted.add(face);
    if (!unbuilt.length) whenIdle(buildNext);
    unbuilt.push(...DECK.map((card) => ({ card, face })));
  }
}

/** Styling an element builds its picture, and the style sheet then keeps it. */
function buildNext() {
  const next = unbuilt.shift();
  if (!next) return;
  const sample = el("i", { "data-card": next.card, "data-face": next.face });
  getComputedStyle(document.body.appendChild(sample)).getPropertyValue("background-image");
  sample.remove();
  if (unbuilt.length) whenIdle(buildNext);
}

function paint() {
  const paper = dark.matches ? PAPER.dark : PAPER.light;
  const letters = (preferences.localLetters && LOCAL_LETTERS) || LETTERS;
  const printing = { paper, letters, largePrint: preferences.largePrint };
  // New rules throw away every picture that has been built.
  if (printed === JSON.stringify(printing)) return;
  printed = JSON.stringify(printing);
  sheet.replaceSync(faceRules(printing));
  wanted.clear();
  unbuilt.length = 0;
}

paint();
dark.addEventListener("change", paint);
preferenceChanges.addEventListener("change", paint);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
