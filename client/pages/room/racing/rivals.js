import { t } from "../../../i18n/index.js";
import { racerLine } from "../../../race/racer-line.js";
import { standingsOf } from "../../../race/standings.js";
import { timeLeft } from "../../../race/time-left.js";
import { el, setText } from "../../../ui/dom.js";
import { ordinal } from "../../../ui/format.js";
import { keyedList } from "../../../ui/list.js";
import { showStandings } from "./standings-dialog.js";

/** @import { Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */
/** @import { Standing } from "../../../race/standings.js" */

const OWN_LINE_PX = 64;
/** On average, enough for names to stay whole. */
const RIVAL_LINE_PX = 112;
/** The leader and the rival just ahead, however narrow the screen. */
const FEWEST_RIVALS = 2;

/**
 * The race in one row above the cards: you, the rivals who matter most, and the clock.
 * A tap anywhere on it shows everyone.
 * @param {RoomLink} link
 */
export function rivals(link) {
  const list = el("ul", { "aria-label": t("Racers") });
  const showLines = keyedList(
    list,
    (/** @type {Standing} */ { player }) => player,
    ({ player }) => {
      const line = racerLine({ player });
      const show = (/** @type {Standing} */ racer) => line.show(racer, player === link.me);
      return { element: el("li", {}, line.element), show };
    },
  );
  const place = el("button", {
    class: "rivals-place",
    "aria-haspopup": "dialog",
    title: t("Standings"),
    onclick: () => showStandings(link),
  });
  const clock = timeLeft(link);
  const element = el("div", { class: "rivals" }, list, el("p", {}, place, clock.element));

  let fitting = FEWEST_RIVALS;
  new ResizeObserver(([{ contentRect }]) => {
    fitting = Math.max(
      FEWEST_RIVALS,
      Math.floor((contentRect.width - OWN_LINE_PX) / RIVAL_LINE_PX),
    );
    if (link.state) show(link.state);
  }).observe(list);

  /** @param {Snapshot} state */
  function show(state) {
    const all = standingsOf(state);
    const mine = all.find(({ player }) => player === link.me);
    if (!mine) return;
    const others = all.filter((racer) => racer !== mine);
    const shown = byInterest(others, mine).slice(0, fitting);
    // In starting order, so that names do not swap at every change of lead.
    showLines([mine, ...others.filter((racer) => shown.includes(racer))]);
    const placed = all.filter((racer) => racer.placed);
    const rank = t("{place} of {racers}", { place: ordinal(mine.place), racers: placed.length });
    setText(place, mine.placed ? rank : t("Standings"));
    place.hidden = others.length === 0;
  }

  return { element, show, tick: clock.tick };
}

/**
 * The leader, the rival just ahead, the one just behind, then the rest from the top.
 * @param {Standing[]} others
 * @param {Standing} mine
 */
function byInterest(others, mine) {
  const ranked = others.toSorted((a, b) => a.place - b.place);
  const ahead = ranked.filter(({ place }) => place < mine.place).length;
  const near = ranked.slice(Math.max(0, ahead - 1), ahead + 1);
  return [...new Set([...ranked.slice(0, 1), ...near, ...ranked])];
}
