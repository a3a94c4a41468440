import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

/** @type {[keys: string[], meaning: string][]} */
const KEYS = [
  [["1–8"], "A column. Name where from, then where to."],
  [["A–D"], "A cell. Further cells are E, F, G and K."],
  [["0"], "To any free cell."],
  [["H"], "Home, to the foundation."],
  [["M"], "To the best place, as one tap would."],
  [["←", "→", "↑", "↓"], "Go from pile to pile."],
  [["Enter", "Space"], "Pick up, or put down."],
  [["↓", "↑"], "Hold less or more of a run. Naming its column again also holds less."],
  [["Esc"], "Put back."],
  [["U", "Z"], "Undo. So does Ctrl+Z."],
  [["R", "Y"], "Redo. So does Ctrl+Y."],
  [["?"], "This help."],
];

/** Every key, and what it does. */
export function keyList() {
  const rows = KEYS.flatMap(([keys, meaning]) => [
    el(
      "dt",
      {},
      keys.map((key) => el("kbd", {}, key)),
    ),
    el("dd", {}, meaning),
  ]);
  return el("dl", { class: "keys" }, rows);
}

export function showHelp() {
  const dialog = openDialog(
    "Controls and keys",
    el(
      "p",
      { tabindex: -1, autofocus: true, class: "help-opening" },
      "Tap a card to move it, or drag it. The cards in order on top of it go along. ",
      "A long press or a right click shows a covered card. ",
      el("a", { href: "how-to-play", target: "_blank" }, "How to play"),
    ),
    keyList(),
  );
  dialog.scrollTop = 0;
}
