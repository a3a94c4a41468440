import { t } from "../../../i18n/index.js";
import { course } from "../../../race/course.js";
import { standingsOf } from "../../../race/standings.js";
import { timeLeft } from "../../../race/time-left.js";
import { el, setText } from "../../../ui/dom.js";
import { ordinal } from "../../../ui/format.js";
import { showStandings } from "./standings-dialog.js";

/** @import { Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */
/** @import { Call } from "./commentary.js" */

const CALL_SHOWN_MS = 2_500;
/** When many finish at once, older news gives way. */
const CALLS_WAITING = 2;

/**
 * The race in one row above the cards: the course, your place and the clock. The commentary's calls
 * pass over the names. A tap anywhere on it shows everyone's standing.
 * @param {RoomLink} link
 */
export function rivals(link) {
  const road = course(t("Racers"));
  const place = el("button", {
    class: "rivals-place",
    "aria-haspopup": "dialog",
    title: t("Standings"),
    onclick: () => showStandings(link),
  });
  const clock = timeLeft(link);
  const element = el("div", { class: "rivals" }, road.element, el("p", {}, place, clock.element));

  /** The first is on show. @type {Call[]} */
  const calls = [];
  link.addEventListener("call", (event) => {
    calls.push(/** @type {CustomEvent<Call>} */ (event).detail);
    if (calls.length > 1 + CALLS_WAITING) calls.splice(1, 1);
    if (calls.length === 1) showCall();
  });

  function showCall() {
    const [{ kind, words }] = calls;
    const note = el("p", { class: "rivals-call", "data-kind": kind, "aria-hidden": "true" }, words);
    road.element.append(note);
    setTimeout(() => {
      note.remove();
      calls.shift();
      if (calls.length) showCall();
    }, CALL_SHOWN_MS);
  }

  /** @param {Snapshot} state */
  function show(state) {
    const all = standingsOf(state);
    const mine = all.find(({ player }) => player === link.me);
    if (!mine) return;
    road.show(all, link.me);
    const placed = all.filter((racer) => racer.placed);
    const rank = t("{place} of {racers}", { place: ordinal(mine.place), racers: placed.length });
    setText(place, mine.endangered ? t("In danger") : mine.placed ? rank : t("Standings"));
    place.classList.toggle("endangered", mine.endangered);
    place.hidden = all.length === 1;
    place.classList.toggle("leads", mine.leads);
  }

  return { element, show, tick: clock.tick };
}
