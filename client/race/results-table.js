import { t, tn } from "../i18n/index.js";
import { el } from "../ui/dom.js";
import { handicapNote } from "./handicaps.js";
import { reachWords } from "./progress.js";
import { scoreRow, scoreTable } from "./score-table.js";
import { endingOf, hasGame, placeOf } from "./statuses.js";

/** @import { RaceReport, Result } from "../net/protocol.js" */

/** Says whether a race's times are ranked anywhere. @param {RaceReport["counts"]} [counts] */
export const hasTimeBoard = (counts) => counts === "all" || counts === "deal" || counts === "daily";

/** @param {string} words */
const small = (words) => el("small", {}, words);

export const resultsTable = () =>
  scoreTable(t("Results"), [t("Place"), t("Racer"), t("Moves"), t("Time")]);

/**
 * @param {Result} result
 * @param {{mine: boolean, timed: boolean, alone: boolean}} about `timed` if the race has a time
 * board. Someone who raced `alone` has no place to show.
 * @param {HTMLElement | false | null} [extra] Goes under the name, after the notes.
 */
export function resultRow(result, { mine, timed, alone }, extra) {
  const [racer, ending] = [{ ...result, place: alone ? null : placeOf(result) }, endingOf(result)];
  if (!hasGame(result)) return scoreRow(racer, mine, [], [], [small(ending)]);
  const { moves, undos, time_ms, too_fast, hints, late, forfeited } = result;
  return scoreRow(
    racer,
    mine,
    [
      result.handicap && handicapNote(result.handicap),
      hints > 0 && small(tn("{n} hint", "{n} hints", hints)),
      too_fast && timed && small(t("Too fast for the time board")),
      late && small(t("Came after the start")),
      extra,
    ],
    [moves, undos > 0 && small(tn("{n} undo", "{n} undos", undos))],
    time_ms === null || forfeited ? [reachWords(result), small(ending)] : [ending],
  );
}
