// Keeps the page's cards painted as this player wants them.

import { faceRules } from "./faces.js";

const PAPER = { light: "#fffdf8", dark: "#ebe7dc" };

const dark = matchMedia("(prefers-color-scheme: dark)");
const sheet = new CSSStyleSheet();

function paint() {
  sheet.replaceSync(faceRules({ paper: dark.matches ? PAPER.dark : PAPER.light }));
}

paint();
dark.addEventListener("change", paint);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
