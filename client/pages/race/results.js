import { scoreRow, scoreTable } from "../../race/score-table.js";
import { OUTCOME_WORDS } from "../../race/standings.js";
import { el } from "../../ui/dom.js";
import { formatTime, plural } from "../../ui/format.js";

/** @import { Result } from "../../net/protocol.js" */
/** @import { Replay } from "./replay.js" */

/** A finishing time, or why there is none. @param {Result} result */
export const endingOf = ({ time_ms, outcome }) =>
  time_ms === null ? OUTCOME_WORDS[outcome] : formatTime(time_ms);

/**
 * @param {Replay[]} replays
 * @param {string | null} picked The player whose row stands out.
 * @param {(replay: Replay) => void} review
 */
export function resultsTable(replays, picked, review) {
  const small = (/** @type {string} */ words) => el("small", {}, words);

  /** @param {Replay} replay */
  function row(replay) {
    const { result } = replay;
    const { name, home, moves, undos, hints, too_fast } = result;
    const finished = result.time_ms !== null;
    const button = { "aria-label": `Review ${name}’s game`, onclick: () => review(replay) };
    return scoreRow(
      result,
      result.player === picked,
      [
        hints > 0 && small(plural(hints, "hint")),
        too_fast && small("Too fast for the time board"),
        !finished && el("button", button, "Review"),
      ],
      [moves, undos > 0 && small(plural(undos, "undo"))],
      finished ? [endingOf(result)] : [`${home} home`, small(endingOf(result))],
    );
  }

  const { element } = scoreTable("Results", ["Place", "Racer", "Moves", "Time"]);
  element.classList.add("race-results");
  element.tBodies[0].append(...replays.map(row));
  return element;
}
