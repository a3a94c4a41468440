// Keeps the page's cards painted as this player wants them.

import { tc } from "../../i18n/index.js";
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

function paint() {
  const paper = dark.matches ? PAPER.dark : PAPER.light;
  const letters = (preferences.localLetters && LOCAL_LETTERS) || LETTERS;
  sheet.replaceSync(faceRules({ paper, letters, largePrint: preferences.largePrint }));
}

paint();
dark.addEventListener("change", paint);
preferenceChanges.addEventListener("change", paint);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
