// Keeps the page's cards painted as this player wants them.

import { preferenceChanges, preferences } from "../preferences.js";
import { faceRules } from "./faces.js";

const PAPER = { light: "#fffdf8", dark: "#ebe7dc" };
/** What is printed on the Ace, Jack, Queen and King. Each letter needs an outline in glyphs.js. */
const LETTERS = "AJQK";

const dark = matchMedia("(prefers-color-scheme: dark)");
const sheet = new CSSStyleSheet();

function paint() {
  const paper = dark.matches ? PAPER.dark : PAPER.light;
  sheet.replaceSync(faceRules({ paper, letters: LETTERS, largePrint: preferences.largePrint }));
}

paint();
dark.addEventListener("change", paint);
preferenceChanges.addEventListener("change", paint);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
