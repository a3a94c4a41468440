import { t } from "../i18n/index.js";
import { cutWords } from "../race/knockout.js";
import { isComplete } from "../race/rounds.js";
import { teamVerdict } from "../race/team-table.js";
import { tieWords } from "../race/ties.js";
import { el, setText } from "../ui/dom.js";
import { sentences } from "../ui/format.js";
import { ladder } from "./ladder.js";
import { lobbyRungs, resultRungs, seriesRungs, teamRungs } from "./rungs.js";
import { gistOf, verdictOn } from "./words.js";

/** @import { Snapshot } from "../net/protocol.js" */
/** @import { Screen } from "../race/screen.js" */

/** The big screen never scrolls, so the teams' row takes the place of this many names. */
const RUNGS_FOR_TEAMS = 3;

/**
 * The time between two races: how the last ended, or who is there for the next, and the series.
 * @param {"lobby" | "results"} stage
 * @param {() => number} most How many people to name in each list.
 * @returns {Screen}
 */
export function interval(stage, most) {
  const ended = stage === "results";
  const title = el("h1", { dir: "auto" });
  const about = el("p", { class: "soft" });
  const tie = el("p", { class: "soft" });
  const teams = ladder(t("Teams"), () => Infinity);
  const fitting = () => Math.max(1, most() - (teams.element.hidden ? 0 : RUNGS_FOR_TEAMS));
  const people = ladder(ended ? t("Results") : t("Players"), fitting);
  const series = ladder(t("Series"), fitting);
  teams.element.classList.add("interval-teams");
  const element = el(
    "section",
    { class: "interval" },
    el("div", { class: "interval-title" }, title, about, tie),
    teams.element,
    el("div", { class: "interval-lists" }, people.element, series.element),
  );

  /** @param {Snapshot} state */
  function show(state) {
    const { room, results } = state;
    const waiting = room.players.length ? t("Waiting for the start") : t("Waiting for players");
    setText(title, ended ? verdictOn(state) : waiting);
    setText(about, gistOf(state, ended));
    const sides = room.series?.teams ?? (ended && !room.latest_voided ? room.latest_teams : []);
    const decided = ended && (!room.series || isComplete(room.series));
    const cut = ended && cutWords(room.series, state.results_race);
    setText(tie, sentences(tieWords(room.series), cut, decided && teamVerdict(sides ?? [])));
    tie.hidden = !tie.textContent;
    teams.show(teamRungs(sides ?? []));
    people.show(ended ? resultRungs(results ?? []) : lobbyRungs(room));
    series.show(seriesRungs(room.series));
    series.element.classList.toggle("interval-fates", Boolean(room.series?.knockout));
  }

  return { element, show };
}
