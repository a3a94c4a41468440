import { t } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { formatProgress } from "../../race/progress.js";
import { finding, findings } from "../../replay/findings.js";
import { lineOf } from "../../replay/line.js";
import { pulledAwayAt } from "../../replay/time-spent.js";
import { el } from "../../ui/dom.js";
import { formatClock } from "../../ui/format.js";
import { practise, review } from "./actions.js";

/** @import { Replay } from "./replay.js" */

/** @typedef {(boards: Replay[], time: number) => void} GoTo Shows these boards at that time. */

/**
 * The panel that says what one racer can learn from their game.
 * @param {Replay[]} replays The best placed first.
 * @param {number} deal
 * @param {GoTo} goTo
 */
export function learning(replays, deal, goTo) {
  const label = t("Learn from it");
  const element = el("section", { class: "panel stack", "aria-label": label, hidden: true });

  /** @param {Replay} replay @param {boolean} mine */
  function show(replay, mine) {
    const seek = (/** @type {number} */ time) => goTo([replay], time);
    const list = findings(replay, lineOf(replay.gameAt(Infinity), deal), { seek, practise });
    if (replay.result.time_ms === null) {
      const ask = el("button", { onclick: () => review(replay, deal) }, t("Review this game"));
      list.prepend(finding(t("Could it still be won?"), null, [ask]));
    }
    const [winner, second] = replays;
    if (second && winner.result.time_ms !== null) {
      list.append(turningPoint(winner, replay === winner ? second : replay, goTo));
    }
    const title = mine ? label : t("{name}’s game", { name: nameOf(replay.result) });
    element.replaceChildren(el("h2", { tabindex: -1 }, title), list);
    element.hidden = false;
  }

  return { element, show };
}

/** @param {Replay} winner @param {Replay} rival @param {GoTo} goTo */
function turningPoint(winner, rival, goTo) {
  const names = { winner: nameOf(winner.result), rival: nameOf(rival.result) };
  const found = pulledAwayAt(winner, rival);
  const time = found ?? winner.endsAt;
  const [ahead, behind] = [winner, rival].map((each) =>
    formatProgress(each.momentAt(time).progress),
  );
  const words =
    found === null
      ? t("{winner} and {rival} were close to the end.", names)
      : t("{winner} pulled away from {rival}, and stayed ahead.", names);
  return finding(t("Turning point"), words, [
    el(
      "button",
      { onclick: () => goTo([winner, rival], time) },
      el("b", {}, formatClock(time)),
      " ",
      el("small", {}, t("{ahead} against {behind}", { ahead, behind })),
    ),
  ]);
}
