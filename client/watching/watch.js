import { t, tc } from "../i18n/index.js";
import { course } from "../race/course.js";
import { whySidelined } from "../race/knockout.js";
import { HOST_ENDED } from "../race/results-words.js";
import { standingsOf } from "../race/standings.js";
import { timeLeft } from "../race/time-left.js";
import { el, setText } from "../ui/dom.js";
import { ordinal } from "../ui/format.js";
import { boards } from "./boards.js";
import { ladder } from "./ladder.js";
import { Leader } from "./leader.js";
import { doneRungs } from "./rungs.js";
import { StillPlaying } from "./still-playing.js";
import { gistOf, whyNoBoards } from "./words.js";

/** @import { Snapshot } from "../net/protocol.js" */
/** @import { RoomLink } from "../net/room.js" */
/** @import { Screen } from "../race/screen.js" */
/** @import { Standing } from "../race/standings.js" */

const ONE_ROW_HOLDS = 3;
const CROWD = 20;

/**
 * The course, the boards that are still in play, any one of them large, and those who are done.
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
  /** Those whose boards are shown. @type {Standing[]} */
  let playing = [];
  let begunFor = "";
  const still = new StillPlaying();
  const road = course(t("Running order"));
  const done = ladder(tc("racers", "Done"), () => Infinity);
  // The list may scroll, which a keyboard can do only to what takes the focus.
  done.element.querySelector("ol")?.setAttribute("tabindex", "0");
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
    el("div", { class: "watch-course" }, road.element),
    sealed,
    el("div", { class: "watch-field" }, done.element, grid.element),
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
    grid.show(playing, enlarged);
  }

  /** @param {Snapshot} state */
  function show(state) {
    if (!state.race) return;
    standings = standingsOf(state);
    playing = still.among(standings, performance.now());
    const { length } = playing;
    const me = link.watchOnly ? undefined : link.me;
    const mine = standings.find(({ player }) => player === me);
    const occasion = `${state.race.id} ${mine?.outcome}`;
    if (occasion !== begunFor) {
      begunFor = occasion;
      // Someone who has just left the table is shown the race for the next place.
      if (mine?.outcome) follow.checked = length > ONE_ROW_HOLDS;
      toggleFollowing();
    }
    if (!playing.some(({ player }) => player === enlarged)) enlarged = null;
    const { deal } = state.race;
    setText(title, whySidelined(state.room, me) === "out" ? t("You are out") : headline(mine));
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
    grid.show(playing, enlarged);
    road.show(standings, me);
    done.show(
      doneRungs(
        standings.filter(({ outcome }) => outcome),
        me,
      ),
    );
  }

  /** @param {Snapshot} state */
  function tick(state) {
    clock.tick(state);
    const due = leader?.choose(standings, performance.now());
    if (due !== enlarged && playing.some(({ player }) => player === due)) enlarge(due ?? null);
    if (still.among(standings, performance.now()).length !== playing.length) show(state);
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
