import { t, tn } from "../i18n/index.js";
import { el, setText } from "../ui/dom.js";
import { rulesTitle } from "../ui/settings-words.js";
import { report } from "../ui/toast.js";
import { handicapWords } from "./handicaps.js";
import { emblemOf } from "./emblems.js";
import { contenders } from "./knockout.js";
import { isSolitary, roomName } from "./modes.js";
import { roundLabel } from "./rounds.js";

/** @import { Snapshot } from "../net/protocol.js" */
/** @import { RoomLink } from "../net/room.js" */
/** @import { Screen } from "./screen.js" */

/**
 * The last seconds before a race, by the server's clock and so the same on every device.
 * @param {RoomLink} link
 * @returns {Screen}
 */
export function countdown(link) {
  const timer = el("div", { role: "timer" });
  const about = el("p");
  const help = el("p");
  const grid = el("div", { class: "countdown-grid" });
  const callOff = el("button", { class: "quiet" }, t("Call off"));
  callOff.addEventListener("click", () => report(link.ask({ type: "end_race" })));
  const element = el(
    "section",
    { class: "countdown" },
    el("h1", { tabindex: -1 }, t("The race starts in")),
    timer,
    grid,
    about,
    help,
    !link.watchOnly && callOff,
  );

  /** @param {Snapshot} state */
  function show({ room }) {
    const racers = tn("{n} racer", "{n} racers", room.players.length);
    const company = isSolitary(room) ? roomName(room) : racers;
    const facts = [roundLabel(room), rulesTitle(room.settings), company];
    setText(about, facts.filter(Boolean).join(" · "));
    const own = handicapWords(room.players.find(({ id }) => id === link.me)?.handicap);
    setText(help, t("Your handicap: {help}", { help: own }));
    help.hidden = !own || link.watchOnly;
    grid.replaceChildren(...contenders(room).map(({ id }) => entrant(id)));
    grid.hidden = isSolitary(room);
    callOff.hidden = room.host !== link.me || isSolitary(room);
  }

  /** Shows a racer which emblem to look for on the course. @param {string} player */
  function entrant(player) {
    const mine = player === link.me && !link.watchOnly;
    return el("span", { class: mine && "mine" }, emblemOf({ player }), mine && t("You"));
  }

  /** It rests on 1 until the cards arrive. @param {Snapshot} state */
  function tick({ room }) {
    const left = Math.ceil(((room.starts_at ?? 0) - link.now()) / 1000);
    const count = `${Math.max(1, Math.min(left, room.settings.countdown))}`;
    // A new card each second, so that its animation runs again.
    if (timer.textContent !== count)
      timer.replaceChildren(el("div", { class: "countdown-card" }, count));
  }

  return { element, show, tick };
}
