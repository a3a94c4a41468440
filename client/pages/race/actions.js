// What can be done with one racer's game.

import { practiceLink } from "../../replay/handover.js";
import { askText, lineOf } from "../../replay/line.js";
import { openReview } from "../../replay/review.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";

/** @import { Replay } from "./replay.js" */

/** @param {Replay} replay @param {number} deal */
export function review(replay, deal) {
  const line = lineOf(replay.gameAt(Infinity), deal);
  openReview(`${replay.result.name}’s game`, line, (from) => location.assign(practiceLink(from)));
}

/**
 * @param {Replay} replay
 * @param {number} deal
 * @param {number} time Where the replay stands.
 * @param {(() => void) | null} showAlone Null if no other board is on show.
 */
export function offerActions(replay, deal, time, showAlone) {
  /** @param {string} label @param {(replay: Replay, deal: number) => unknown} run */
  const action = (label, run) => {
    const onclick = () => {
      dialog.close();
      run(replay, deal);
    };
    return el("button", { onclick }, label);
  };
  const href = practiceLink(lineOf(replay.gameAt(time), deal));
  const dialog = openDialog(
    replay.result.name,
    el("a", { class: "button primary", href }, "Practise from here"),
    showAlone && action("Show only this board", showAlone),
    replay.result.time_ms === null && action("Review this game", review),
    replay.last.moves > 0 && action("Download the moves", download),
  );
}

/** @param {Replay} replay @param {number} deal */
async function download(replay, deal) {
  try {
    const { moves } = await askText(lineOf(replay.gameAt(Infinity), deal));
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(moves)}`;
    el("a", { href, download: `deal-${deal}-${replay.result.name}.txt` }).click();
  } catch (refusal) {
    toast(/** @type {Error} */ (refusal).message);
  }
}
