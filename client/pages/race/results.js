import { resultRow, resultsTable } from "../../race/results-table.js";
import { el } from "../../ui/dom.js";

/** @import { Result } from "../../net/protocol.js" */
/** @import { Replay } from "./replay.js" */

/**
 * @param {Replay[]} replays
 * @param {Result[]} away
 * @param {string | undefined} picked The player whose row stands out.
 * @param {(replay: Replay) => void} review
 */
export function raceResults(replays, away, picked, review) {
  /** @param {Replay} replay */
  function row(replay) {
    const { result } = replay;
    const button = { "aria-label": `Review ${result.name}’s game`, onclick: () => review(replay) };
    const offer = result.time_ms === null && el("button", { class: "link", ...button }, "Review");
    return resultRow(result, result.player === picked, offer);
  }

  const { element } = resultsTable();
  element.classList.add("race-results");
  element.tBodies[0].append(
    ...replays.map(row),
    ...away.map((result) => resultRow(result, result.player === picked)),
  );
  return element;
}
