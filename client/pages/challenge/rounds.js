import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { reachWords } from "../../race/progress.js";
import { scoreRow, scoreTable } from "../../race/score-table.js";
import { endingOf, wasPutOut } from "../../race/statuses.js";
import { el, setText } from "../../ui/dom.js";
import { replayAddress } from "../../ui/links.js";

/** @import { Challenge, Wire } from "../../net/protocol.js" */

/** Each round that someone has played, with its runs. */
export function roundList() {
  const element = el("div", { class: "stack" });
  /** @type {ReturnType<typeof roundPanel>[]} */
  const panels = [];

  /** @param {Challenge} challenge */
  function show({ rounds, table }) {
    const names = new Map(table.map(({ player, name }) => [player, name]));
    for (const [index, round] of rounds.entries()) {
      panels[index] ??= roundPanel(index + 1, rounds.length, element);
      panels[index].show(round, names);
    }
    element.hidden = !table.length;
  }

  return { element, show };
}

/** @param {number} round @param {number} rounds @param {HTMLElement} parent */
function roundPanel(round, rounds, parent) {
  const title = rounds > 1 ? t("Round {round} of {rounds}", { round, rounds }) : t("Results");
  const table = scoreTable(title, [t("Place"), t("Racer"), t("Points"), t("Time")]);
  const note = el("p", { class: "soft" });
  const element = el("section", { class: "panel stack" }, el("h2", {}, title), table.element, note);
  parent.append(element);

  /** @param {Wire["ChallengeRoundView"]} view @param {Map<string, string>} names */
  function show({ deal, runs }, names) {
    // Someone who was dealt in and never came has no line in the table.
    const named = runs.flatMap((run) => {
      const name = names.get(run.player);
      return name === undefined ? [] : { ...run, name, bot: false };
    });
    element.hidden = !named.length;
    const replays =
      deal === null ? t("Replays open once you have played.") : t("A time opens its replay.");
    setText(note, replays);
    table.rows(named, (run) => {
      const racer = { ...run, place: wasPutOut(run) ? null : run.place };
      return scoreRow(racer, run.player === identity.player?.id, [], [run.points], ending(run));
    });
  }

  return { show };
}

/** @param {Wire["RunView"]} run */
function ending(run) {
  const finished = run.time_ms !== null;
  const words = finished ? endingOf(run) : reachWords(run);
  const figure = run.race ? el("a", { href: replayAddress(run.race, run.player) }, words) : words;
  return [figure, !finished && el("small", {}, endingOf(run))];
}
