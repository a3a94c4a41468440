import { t } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { el, setText } from "../../ui/dom.js";
import { lineSample } from "./lines.js";

/** @import { Replay } from "./replay.js" */

/** With more racers than this, only the first few that are chosen are named until it is opened. */
const MOST_NAMED = 6;
const NAMED_WHILE_FOLDED = 2;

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
  const folds = replays.length > MOST_NAMED;
  const more = el("button", { hidden: !folds, onclick: () => unfold(!open) });
  let open = !folds;
  const element = el(
    "fieldset",
    { class: "picker", "aria-label": t("Racers to replay"), hidden: replays.length < 2 },
    more,
    all,
    chips,
  );

  function report() {
    const chosen = new Set(replays.filter(({ index }) => boxes[index].checked));
    all.setAttribute("aria-disabled", `${chosen.size === replays.length}`);
    setText(more, t("Racers: {chosen} of {all}", { chosen: chosen.size, all: replays.length }));
    changed(chosen);
  }

  /** @param {boolean} opened */
  function unfold(opened) {
    open = opened;
    more.setAttribute("aria-expanded", `${open}`);
    const named = chips.filter((_, n) => boxes[n].checked).slice(0, NAMED_WHILE_FOLDED);
    for (const chip of chips) chip.hidden = !open && !named.includes(chip);
  }

  /** @param {Replay[]} chosen */
  function choose(chosen) {
    for (const replay of replays) boxes[replay.index].checked = chosen.includes(replay);
    unfold(open);
    report();
  }

  all.hidden = replays.length <= 2;
  return { element, choose };
}
