// What a racer has to celebrate once a race has ended, and how that looks.

import { t, tn } from "../i18n/index.js";
import { PODIUM_PLACES } from "../ranking/podium.js";
import { el } from "../ui/dom.js";
import { formatTime } from "../ui/format.js";

/** @import { Earned, Result, TableLine } from "../net/protocol.js" */

/**
 * Gives the place that earns a medal, or null: a race won, or a place on a series' podium. Nobody
 * gets one without having beaten someone.
 * @param {Result[]} results
 * @param {TableLine[] | null} final The series' table, if this race ended one.
 * @param {string} [me]
 */
export function medalPlace(results, final, me) {
  const field = final ?? results.filter(({ excused }) => !excused);
  const place = field.find(({ player }) => player === me)?.place ?? Infinity;
  if (!field.some((each) => each.place > place)) return null;
  if (final) return place <= PODIUM_PLACES ? place : null;
  return place === 1 && results[0].time_ms !== null ? place : null;
}

/**
 * Makes a ribbon for each personal best that a result bettered. A first finish betters nothing.
 * @param {Result | undefined} result @param {Earned | undefined} earned
 */
export function bestRibbons(result, earned) {
  const { time, moves } = earned?.bettered ?? {};
  if (!result?.time_ms) return [];
  return [
    time &&
      t("Personal best: {time}, down from {before}", {
        time: formatTime(result.time_ms),
        before: formatTime(time),
      }),
    moves &&
      tn(
        "Personal best: {n} move, down from {before}",
        "Personal best: {n} moves, down from {before}",
        result.moves,
        { before: moves },
      ),
  ].flatMap((words) => (words ? [el("p", { class: "ribbon" }, words)] : []));
}
