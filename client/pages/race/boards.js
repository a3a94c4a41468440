import { t, tn } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { handicapNote } from "../../race/handicaps.js";
import { reachWords } from "../../race/progress.js";
import { racerName } from "../../race/racer-name.js";
import { endingOf, placeOf } from "../../race/statuses.js";
import { smallTable } from "../../table/table.js";
import { icon } from "../../table/tools.js";
import { el, setText } from "../../ui/dom.js";
import { keyedList } from "../../ui/list.js";

/** @import { Replay } from "./replay.js" */

const MORE = "M5 12h.01M12 12h.01M19 12h.01";
const ONE_ROW_HOLDS = 3;
const MOST_ACROSS = 4;

/**
 * The chosen racers' boards at one time, side by side.
 * @param {(replay: Replay) => void} offer Shows what can be done with a racer's game.
 */
export function boards(offer) {
  let time = 0;
  const element = el("ul", { class: "replays", "aria-label": t("Boards") });
  const showTiles = keyedList(element, ({ result }) => result.player, tile);

  /** @param {Replay} replay */
  function tile(replay) {
    const { result } = replay;
    const table = smallTable();
    const [home, made] = [el("span"), el("span")];
    const progress = el("small", { class: "figures" }, home, el("i", {}, " · "), made);
    const label = t("More for {name}", { name: nameOf(result) });
    const more = { "aria-label": label, onclick: () => offer(replay) };
    const heading = el(
      "div",
      {},
      el("span", { class: "place", "data-place": placeOf(result) }, placeOf(result) ?? "–"),
      el("p", {}, racerName(result), progress, handicapNote(result.handicap)),
      el("button", more, icon(MORE)),
    );
    const show = () => {
      const moment = replay.momentAt(time);
      const moves = tn("{n} move", "{n} moves", moment.moves);
      table.show(moment.board);
      const ranks = typeof result.progress === "number";
      setText(
        home,
        reachWords({ home: moment.board.home, progress: ranks ? moment.progress : null }),
      );
      setText(made, time >= replay.endsAt ? endingOf(result) : moves);
    };
    return { element: el("li", {}, heading, table), show };
  }

  /** @param {Replay[]} chosen @param {number} at */
  function show(chosen, at) {
    time = at;
    const count = chosen.length;
    const across = count <= ONE_ROW_HOLDS ? count : Math.ceil(Math.sqrt(count));
    element.dataset.count = `${count}`;
    element.style.setProperty("--across", `${Math.min(MOST_ACROSS, across)}`);
    showTiles(chosen);
  }

  return { element, show };
}
