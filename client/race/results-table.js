import { el } from "../ui/dom.js";
import { formatTime, plural } from "../ui/format.js";
import { wasAway } from "./results-words.js";
import { scoreRow, scoreTable } from "./score-table.js";
import { outcomeWords } from "./standings.js";

/** @import { Result } from "../net/protocol.js" */

/** @param {string} words */
const small = (words) => el("small", {}, words);

export const resultsTable = () => scoreTable("Results", ["Place", "Racer", "Moves", "Time"]);

/**
 * A finishing time, or why there is none.
 * @param {Result} result
 * @param {boolean} [cutShort] Whether the host ended the race.
 */
export function endingOf(result, cutShort = false) {
  if (result.time_ms !== null) return formatTime(result.time_ms);
  return wasAway(result) ? "Away" : outcomeWords(result.outcome, cutShort);
}

/** The server ranks those who were away level with anyone who got no card home. @param {Result[]} results */
export const awayLast = (results) => results.toSorted((a, b) => +wasAway(a) - +wasAway(b));

/**
 * @param {Result} result
 * @param {boolean} mine
 * @param {HTMLElement | false | null} [extra] Goes under the name, after the notes.
 * @param {boolean} [cutShort] Whether the host ended the race.
 */
export function resultRow(result, mine, extra, cutShort = false) {
  const ending = endingOf(result, cutShort);
  if (wasAway(result)) return scoreRow({ ...result, place: null }, mine, [], [], [small(ending)]);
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
    time_ms === null ? [`${home} home`, small(ending)] : [ending],
  );
}
