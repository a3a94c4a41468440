import { racerLine } from "../../race/racer-line.js";
import { standingsOf } from "../../race/standings.js";
import { timeLeft } from "../../race/time-left.js";
import { el, setText } from "../../ui/dom.js";
import { ordinal } from "../../ui/format.js";
import { keyedList } from "../../ui/list.js";

/** @import { Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */
/** @import { Standing } from "../../race/standings.js" */

const NARROWEST_LINE_PX = 80;

/**
 * The race in one row above the cards: you, as many of the best-placed rivals as fit, and the clock.
 * @param {RoomLink} link
 */
export function rivals(link) {
  const list = el("ul", { "aria-label": "Racers" });
  const showLines = keyedList(
    list,
    (/** @type {Standing} */ { player }) => player,
    ({ player }) => {
      const line = racerLine();
      const show = (/** @type {Standing} */ racer) => line.show(racer, player === link.me);
      return { element: el("li", {}, line.element), show };
    },
  );
  const place = el("span", { class: "rivals-place" });
  const clock = timeLeft(link);
  const element = el("div", { class: "rivals" }, list, el("p", {}, place, clock.element));

  let fitting = 0;
  new ResizeObserver(([{ contentRect }]) => {
    fitting = Math.floor(contentRect.width / NARROWEST_LINE_PX);
    if (link.state) show(link.state);
  }).observe(list);

  /** @param {Snapshot} state */
  function show(state) {
    const all = standingsOf(state);
    const mine = all.find(({ player }) => player === link.me);
    if (!mine) return;
    const others = all.filter((racer) => racer !== mine);
    const best = others.toSorted((a, b) => a.place - b.place).slice(0, Math.max(1, fitting - 1));
    // In starting order, so that names do not swap at every change of lead.
    showLines([mine, ...others.filter((racer) => best.includes(racer))]);
    setText(place, others.length ? `${ordinal(mine.place)} of ${all.length}` : "");
  }

  return { element, show, tick: clock.tick };
}
