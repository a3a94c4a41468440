import { t } from "../i18n/index.js";
import { tieWords } from "../race/ties.js";
import { el, setText } from "../ui/dom.js";
import { ladder } from "./ladder.js";
import { lobbyRungs, resultRungs, seriesRungs } from "./rungs.js";
import { gistOf, verdictOn } from "./words.js";

/** @import { Snapshot } from "../net/protocol.js" */
/** @import { Screen } from "../race/screen.js" */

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
  const people = ladder(ended ? t("Results") : t("Players"), most);
  const series = ladder(t("Series"), most);
  const element = el(
    "section",
    { class: "interval" },
    el("div", { class: "interval-title" }, title, about, tie),
    el("div", { class: "interval-lists" }, people.element, series.element),
  );

  /** @param {Snapshot} state */
  function show(state) {
    const { room, results } = state;
    const waiting = room.players.length ? t("Waiting for the start") : t("Waiting for players");
    setText(title, ended ? verdictOn(state) : waiting);
    setText(about, gistOf(state, ended));
    setText(tie, tieWords(room.series));
    tie.hidden = !tie.textContent;
    people.show(ended ? resultRungs(results ?? []) : lobbyRungs(room.players));
    series.show(seriesRungs(room.series?.table ?? []));
  }

  return { element, show };
}
