import { t } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { el } from "../../ui/dom.js";
import { lineSample } from "./lines.js";

/** @import { Replay } from "./replay.js" */

/**
 * The chart's key, which also chooses whose boards are replayed.
 * @param {Replay[]} replays
 * @param {(chosen: Set<Replay>) => void} changed
 */
export function picker(replays, changed) {
  const boxes = replays.map(() => el("input", { type: "checkbox", onchange: report }));
  const chips = replays.map((replay) =>
    el(
      "label",
      { class: "chip" },
      boxes[replay.index],
      lineSample(replay),
      el("bdi", {}, nameOf(replay.result)),
    ),
  );
  const all = el("button", { onclick: () => choose(replays) }, t("Everyone"));
  const element = el(
    "fieldset",
    { class: "picker", "aria-label": t("Racers to replay"), hidden: replays.length < 2 },
    chips,
    all,
  );

  function report() {
    const chosen = new Set(replays.filter(({ index }) => boxes[index].checked));
    all.setAttribute("aria-disabled", `${chosen.size === replays.length}`);
    changed(chosen);
  }

  /** @param {Replay[]} chosen */
  function choose(chosen) {
    for (const replay of replays) boxes[replay.index].checked = chosen.includes(replay);
    report();
  }

  all.hidden = replays.length <= 2;
  return { element, choose };
}
