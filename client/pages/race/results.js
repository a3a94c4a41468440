import { t } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { hasTimeBoard, resultRow, resultsTable } from "../../race/results-table.js";
import { teamTable } from "../../race/team-table.js";
import { el } from "../../ui/dom.js";

/** @import { RaceReport, Result } from "../../net/protocol.js" */
/** @import { Replay } from "./replay.js" */

/**
 * @param {RaceReport} report @param {Result} result @param {string} [picked]
 * @param {HTMLElement | false} [extra]
 */
const rowOf = ({ counts, results }, result, picked, extra) => {
  const [timed, alone] = [hasTimeBoard(counts), results.length === 1];
  return resultRow(result, { mine: result.player === picked, timed, alone }, extra);
};

/** @param {RaceReport} report @param {string} [me] */
export function raceTeams({ teams, results }, me) {
  const table = teamTable();
  table.show(teams, results, { me, final: true });
  return table.element;
}

/**
 * @param {RaceReport} report
 * @param {Replay[]} replays
 * @param {Result[]} away
 * @param {string | undefined} picked The player whose row stands out.
 * @param {(replay: Replay) => void} review
 */
export function raceResults(report, replays, away, picked, review) {
  /** @param {Replay} replay */
  function row(replay) {
    const { result } = replay;
    const label = t("Review {name}’s game", { name: nameOf(result) });
    const button = { "aria-label": label, onclick: () => review(replay) };
    const offer =
      result.time_ms === null && el("button", { class: "link", ...button }, t("Review"));
    return rowOf(report, result, picked, offer);
  }

  const { element } = resultsTable();
  element.classList.add("race-results");
  element.tBodies[0].append(
    ...replays.map(row),
    ...away.map((result) => rowOf(report, result, picked)),
  );
  return element;
}

/**
 * What is left of a race once its replay has gone.
 * @param {RaceReport} report
 * @param {string | undefined} picked The player whose row stands out.
 */
export function resultsAlone(report, picked) {
  const { results } = report;
  const { element } = resultsTable();
  element.classList.add("race-results");
  element.tBodies[0].append(...results.map((each) => rowOf(report, each, picked)));
  return el(
    "div",
    { class: "panel stack" },
    el("p", { class: "soft" }, t("This race’s replay is no longer kept. Its results stay.")),
    raceTeams(report, picked),
    element,
  );
}
