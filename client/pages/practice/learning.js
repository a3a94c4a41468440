import { t, tc } from "../../i18n/index.js";
import { findings } from "../../replay/findings.js";
import { lineOf } from "../../replay/line.js";
import { Transport } from "../../replay/transport.js";
import { smallTable } from "../../table/table.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { formatClock } from "../../ui/format.js";

/** @import { Line } from "../../replay/line.js" */
/** @import { Attempt } from "./attempt.js" */

const FIRST_SPEED = 4;

/**
 * Replays an attempt that is over, above what there is to learn from it.
 * @param {Attempt} attempt
 * @param {(line: Line) => unknown} takeOver Called with the moves up to the position on show.
 */
export function openLearning(attempt, takeOver) {
  const timeline = attempt.timeline();
  const length = Math.max(1, timeline.endsAt);
  const table = smallTable();
  const transport = new Transport({
    length,
    speed: FIRST_SPEED,
    stops: () => timeline.stops,
    reading: (time) =>
      tc("replay", "{at} of {length}", { at: formatClock(time), length: formatClock(length) }),
    show: (time) => table.show(timeline.momentAt(time).board),
  });
  /** @param {number} time */
  function seek(time) {
    transport.stopAt(time);
    table.scrollIntoView({ block: "nearest" });
  }
  /** @param {Line} line */
  function practise(line) {
    dialog.close();
    takeOver(line);
  }
  const fromHere = () => practise(lineOf(timeline.gameAt(transport.time), attempt.start.deal));
  const dialog = openDialog(
    t("Learn from it"),
    table,
    transport.element,
    findings(timeline, attempt.line, { seek, practise }),
    el("button", { onclick: fromHere }, t("Practise from here")),
  );
  dialog.classList.add("review", "learning");
  dialog.addEventListener("keydown", (event) => transport.obey(event));
}
