import { el } from "../ui/dom.js";
import { formatTime, plural } from "../ui/format.js";
import { scoreRow, scoreTable } from "./score-table.js";
import { OUTCOME_WORDS } from "./standings.js";

/** @import { Result } from "../net/protocol.js" */

/** @param {string} words */
const small = (words) => el("small", {}, words);

export const resultsTable = () => scoreTable("Results", ["Place", "Racer", "Moves", "Time"]);

/** A finishing time, or why there is none. @param {Result} result */
export const endingOf = ({ time_ms, outcome }) =>
  time_ms === null ? OUTCOME_WORDS[outcome] : formatTime(time_ms);

/**
 * @param {Result} result
 * @param {boolean} mine
 * @param {HTMLElement | false | null} [extra] Goes under the name, after the notes.
 */
export function resultRow(result, mine, extra) {
  const { home, moves, undos, time_ms, too_fast, hints } = result;
  return scoreRow(
    result,
    mine,
    [
      hints > 0 && small(plural(hints, "hint")),
      too_fast && small("Too fast for the time board"),
      extra,
    ],
    [moves, undos > 0 && small(plural(undos, "undo"))],
    time_ms === null ? [`${home} home`, small(endingOf(result))] : [endingOf(result)],
  );
}
