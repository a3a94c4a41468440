// What can be done with one racer's game.

import { t, tc } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { practiceLink } from "../../replay/handover.js";
import { askText, lineOf } from "../../replay/line.js";
import { openReview } from "../../replay/review.js";
import { closingButton, openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { saveFile } from "../../ui/saving.js";
import { report } from "../../ui/toast.js";

/** @import { Line } from "../../replay/line.js" */
/** @import { Replay } from "./replay.js" */

/** @param {Line} line */
export const practise = (line) => location.assign(practiceLink(line));

/** @param {Replay} replay @param {number} deal */
export function review(replay, deal) {
  const line = lineOf(replay.gameAt(Infinity), deal);
  const title = t("{name}’s game", { name: nameOf(replay.result) });
  openReview(title, line, practise);
}

/**
 * @param {Replay} replay
 * @param {number} deal
 * @param {number} time Where the replay stands.
 * @param {{showAlone: (() => void) | null, learn: () => void}} ways `showAlone` is null if no
 *   other board is on show.
 */
export function offerActions(replay, deal, time, { showAlone, learn }) {
  const href = practiceLink(lineOf(replay.gameAt(time), deal));
  openDialog(
    nameOf(replay.result),
    el("a", { class: "button primary", href }, t("Practise from here")),
    showAlone && closingButton(t("Show only this board"), showAlone),
    closingButton(t("Learn from it"), learn),
    replay.result.time_ms === null &&
      closingButton(t("Review this game"), () => review(replay, deal)),
    // The text formats have no face-down cards.
    replay.last.moves > 0 &&
      !replay.last.board.type.variant.hidden &&
      closingButton(t("Download the moves"), () => report(download(replay, deal))),
  );
}

/** @param {Replay} replay @param {number} deal */
async function download(replay, deal) {
  const { moves } = await askText(lineOf(replay.gameAt(Infinity), deal));
  const file = tc("file name", "deal-{deal}-{name}", { deal, name: nameOf(replay.result) });
  saveFile(`${file}.txt`, "text/plain", moves);
}
