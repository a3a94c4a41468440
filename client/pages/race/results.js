import { racerName } from "../../replay/racer-name.js";
import { el } from "../../ui/dom.js";
import { formatTime, plural } from "../../ui/format.js";
import { OUTCOME_WORDS } from "../room/standings.js";

/** @import { Result } from "../../net/protocol.js" */
/** @import { Replay } from "./replay.js" */

/** A finishing time, or why there is none. @param {Result} result */
export const endingOf = ({ time_ms, outcome }) =>
  time_ms === null ? OUTCOME_WORDS[outcome] : formatTime(time_ms);

/** @param {Result[]} results */
export function headline(results) {
  const [first, ...sharing] = results.filter(({ place }) => place === 1);
  if (!first || first.time_ms === null) return "Nobody finished";
  if (sharing.length) return "A dead heat";
  return `${first.name} ${results.length === 1 ? "finished" : "won"}`;
}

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
    const { place, name, home, moves, undos, hints, too_fast } = result;
    const finished = result.time_ms !== null;
    const button = { "aria-label": `Review ${name}’s game`, onclick: () => review(replay) };
    return el(
      "tr",
      { class: result.player === picked && "mine" },
      el("td", {}, el("span", { class: "place", "data-place": place }, place)),
      el(
        "th",
        { scope: "row" },
        racerName(result),
        hints > 0 && [" ", el("span", { class: "badge" }, plural(hints, "hint"))],
        too_fast && small("Too fast for the time board"),
        !finished && el("button", button, "Review"),
      ),
      el("td", {}, moves, undos > 0 && small(plural(undos, "undo"))),
      el("td", {}, finished ? endingOf(result) : [`${home} home`, small(endingOf(result))]),
    );
  }

  const headings = ["Place", "Racer", "Moves", "Time"].map((words) =>
    el("th", { scope: "col" }, words),
  );
  return el(
    "table",
    { class: "scores race-results", "aria-label": "Results" },
    el("thead", {}, el("tr", {}, headings)),
    el("tbody", {}, replays.map(row)),
  );
}
