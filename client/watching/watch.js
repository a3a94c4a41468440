import { t } from "../i18n/index.js";
import { HOST_ENDED } from "../race/results-words.js";
import { standingsOf } from "../race/standings.js";
import { timeLeft } from "../race/time-left.js";
import { el, setText } from "../ui/dom.js";
import { ordinal } from "../ui/format.js";
import { boards } from "./boards.js";
import { Leader } from "./leader.js";
import { RunningOrder } from "./running-order.js";
import { gistOf, whyNoBoards } from "./words.js";

/** @import { Snapshot } from "../net/protocol.js" */
/** @import { RoomLink } from "../net/room.js" */
/** @import { Screen } from "../race/screen.js" */
/** @import { Standing } from "../race/standings.js" */

const ONE_ROW_HOLDS = 3;
const CROWD = 20;

/**
 * Every racer's board, any one of them large.
 * @param {RoomLink} link
 * @returns {Screen}
 */
export function watch(link) {
  /** The player whose board is large. @type {string | null} */
  let enlarged = null;
  /** While it is the leader's. @type {Leader | null} */
  let leader = null;
  /** @type {Standing[]} */
  let standings = [];
  /** The same, as their boards lie. @type {Standing[]} */
  let arranged = [];
  const order = new RunningOrder();
  const title = el("h1", { tabindex: -1 });
  const about = el("p", { class: "soft" });
  const sealed = el("p", { class: "watch-sealed" });
  const follow = el("input", { type: "checkbox", onchange: toggleFollowing });
  const following = el("label", { class: "check" }, follow, t("Follow the leader"));
  const clock = timeLeft(link);
  const grid = boards(link, pick);
  const element = el(
    "section",
    { class: "watch" },
    el("div", { class: "watch-title" }, title, clock.element, about, following),
    sealed,
    grid.element,
  );

  /** @param {string} player */
  function pick(player) {
    [leader, follow.checked] = [null, false];
    enlarge(enlarged === player ? null : player);
  }

  function toggleFollowing() {
    leader = follow.checked ? new Leader() : null;
    enlarge(leader?.choose(standings, performance.now()) ?? null);
  }

  /** @param {string | null} player */
  function enlarge(player) {
    enlarged = player;
    grid.show(arranged, enlarged);
  }

  /** @param {Snapshot} state */
  function show(state) {
    if (!state.race) return;
    standings = standingsOf(state);
    const { length } = standings;
    const { deal } = state.race;
    setText(title, headline(standings.find(({ player }) => !link.watchOnly && player === link.me)));
    setText(
      about,
      deal === null ? gistOf(state) : `${t("Deal {deal}", { deal })} · ${gistOf(state)}`,
    );
    setText(sealed, whyNoBoards(state));
    sealed.hidden = state.sees_boards;
    following.hidden = !state.sees_boards || length < 2;
    const few = length <= ONE_ROW_HOLDS;
    grid.element.classList.toggle("few", few);
    grid.element.classList.toggle("crowd", length > CROWD);
    grid.element.style.setProperty("--across", `${few ? length : Math.ceil(length / 2)}`);
    arranged = order.arrange(standings, performance.now());
    grid.show(arranged, enlarged);
  }

  /** @param {Snapshot} state */
  function tick(state) {
    clock.tick(state);
    const due = leader?.choose(standings, performance.now());
    if (due && due !== enlarged) enlarge(due);
    const next = order.arrange(standings, performance.now());
    if (next.some((racer, index) => racer !== arranged[index])) show(state);
  }

  return { element, show, tick };
}

/** @param {Standing} [mine] */
function headline(mine) {
  switch (mine?.status) {
    case "finished":
    case "too_fast":
      return t("You finished {place}", { place: ordinal(mine.place) });
    case "stuck":
      return t("No move was left");
    case "timed_out":
      return t("Time is up");
    case "stopped":
      return HOST_ENDED;
    case "resigned":
      return t("You gave up");
    case "removed":
      return t("You were removed from this race");
    case "forfeited":
      return t("You forfeited");
    default:
      return t("Live race");
  }
}
