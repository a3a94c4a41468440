import { t, tc } from "../i18n/index.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

/** @import { GameType, KeyHelp } from "../games/index.js" */

/** Those that every game has. @type {KeyHelp[]} */
const KEYS = [
  [["M"], t("To the best place, as one tap would.")],
  [["←", "→", "↑", "↓"], t("Go from pile to pile.")],
  [[tc("key", "Enter"), tc("key", "Space")], t("Pick up, or put down.")],
  [["↓", "↑"], t("Hold less or more of a run. Naming its column again also holds less.")],
  [[tc("key", "Esc")], t("Put back.")],
  [["U", "Z"], t("Undo. So does Ctrl+Z.")],
  [["R", "Y"], t("Redo. So does Ctrl+Y.")],
  [["?"], t("This help.")],
];

/** Every key, and what it does. @param {GameType} type */
export function keyList({ keyHelp }) {
  const rows = [...keyHelp, ...KEYS].flatMap(([keys, meaning]) => [
    el(
      "dt",
      {},
      keys.map((key) => el("kbd", { translate: "no" }, key)),
    ),
    el("dd", {}, meaning),
  ]);
  return el("dl", { class: "keys" }, rows);
}

/** @param {GameType} type */
export function showHelp(type) {
  const dialog = openDialog(
    t("Controls and keys"),
    el(
      "p",
      { tabindex: -1, autofocus: true, class: "help-opening" },
      t(
        "Tap a card to move it, or drag it. The cards in order on top of it go along. A long press or a right click shows a covered card.",
      ),
      " ",
      el("a", { href: "how-to-play", target: "_blank" }, t("How to play")),
    ),
    keyList(type),
  );
  dialog.scrollTop = 0;
}
