import { t } from "../../i18n/index.js";
import { course } from "../../race/course.js";
import { standingsOf } from "../../race/standings.js";
import { timeLeft } from "../../race/time-left.js";
import { el, setText } from "../../ui/dom.js";
import { boards } from "../../watching/boards.js";
import { ladder } from "../../watching/ladder.js";
import { Leader } from "../../watching/leader.js";
import { raceRungs } from "../../watching/rungs.js";
import { gistOf, whyNoBoards } from "../../watching/words.js";

/** @import { Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */
/** @import { Screen } from "../../race/screen.js" */
/** @import { Standing } from "../../race/standings.js" */

/** More boards than this are too small to read from a sofa. */
const LEGIBLE_BOARDS = 6;
/** How many times more boards fit across a wide screen than down it. */
const WIDENESS = 1.5;

/**
 * A race that fills the screen and never scrolls: all the boards, or the leader's and the standings.
 * @param {RoomLink} link
 * @param {number} most How many the standings name.
 * @param {string | null} view `all` or `leader`; otherwise the size of the race decides.
 * @returns {Screen}
 */
export function bigRace(link, most, view) {
  /** @type {Standing[]} */
  let standings = [];
  /** @type {string | null} */
  let followed = null;
  const [leader, clock, grid] = [new Leader(), timeLeft(link), boards(link)];
  const road = course(t("Running order"));
  const order = ladder(t("Standings"), () => most);
  const [about, sealed] = [el("p", { class: "soft" }), el("p", { class: "big-sealed" })];
  const element = el(
    "section",
    { class: "big-race" },
    el("h1", { class: "visually-hidden" }, t("Live race")),
    el("div", { class: "big-clock" }, about, clock.element),
    road.element,
    el("div", { class: "big-field" }, grid.element, sealed, order.element),
  );

  /** @param {Snapshot} state */
  function show(state) {
    standings = standingsOf(state);
    followed = leader.choose(standings, performance.now());
    const fit = view === "all" || (view !== "leader" && standings.length <= LEGIBLE_BOARDS);
    const all = fit && state.sees_boards;
    const shown = all ? standings : standings.filter(({ player }) => player === followed);
    const down = Math.ceil(shown.length / Math.ceil(Math.sqrt(shown.length * WIDENESS)));
    grid.element.style.setProperty("--down", `${down}`);
    grid.element.style.setProperty("--across", `${Math.ceil(shown.length / down)}`);
    grid.element.hidden = !state.sees_boards;
    grid.show(shown);
    road.show(standings);
    order.show(all ? [] : raceRungs(standings));
    sealed.hidden = state.sees_boards;
    setText(sealed, whyNoBoards(state));
    setText(about, gistOf(state));
  }

  /** @param {Snapshot} state */
  function tick(state) {
    clock.tick(state);
    if (leader.choose(standings, performance.now()) !== followed) show(state);
  }

  return { element, show, tick };
}
