import { rich, t } from "../i18n/index.js";
import { el, setText } from "../ui/dom.js";
import { formatClock } from "../ui/format.js";

/** @import { Snapshot } from "../net/protocol.js" */
/** @import { RoomLink } from "../net/room.js" */

export const LAST_CALL_MS = 60_000;

/** @param {RoomLink} link @param {Snapshot} state */
export function msLeft(link, { room }) {
  return Math.max(0, (room.ends_at ?? 0) - link.now());
}

/**
 * The race's clock, running down. It stands out in the last minute, and once a finish has cut it.
 * @param {RoomLink} link
 */
export function timeLeft(link) {
  const figure = el("b");
  const running = el("span", {}, rich("{time} left", { time: figure }));
  const stopped = el("span", {}, t("Host ended it"));
  const element = el("span", { class: "time-left figures", role: "timer" });

  /** @param {Snapshot} state */
  function tick(state) {
    const left = msLeft(link, state);
    const { grace, time_limit } = (state.race ?? state.room).settings;
    const hurried = grace < time_limit && state.racers.some((each) => each.outcome === "finished");
    const words = state.room.cut_short ? stopped : running;
    setText(figure, formatClock(Math.ceil(left / 1000) * 1000));
    if (element.firstChild !== words) element.replaceChildren(words);
    element.classList.toggle("pressing", hurried || left <= LAST_CALL_MS);
  }

  return { element, tick };
}
