import { t, tn } from "../i18n/index.js";
import { el, setText } from "../ui/dom.js";
import { rulesTitle } from "../ui/settings-words.js";
import { report } from "../ui/toast.js";
import { handicapWords } from "./handicaps.js";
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
  const figure = el("span");
  const about = el("p");
  const help = el("p");
  const callOff = el("button", { class: "quiet" }, t("Call off"));
  callOff.addEventListener("click", () => report(link.ask({ type: "end_race" })));
  const element = el(
    "section",
    { class: "countdown" },
    el("h1", { tabindex: -1 }, t("The race starts in")),
    el("div", { class: "countdown-card", role: "timer" }, figure),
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
    callOff.hidden = room.host !== link.me || isSolitary(room);
  }

  /** It rests on 1 until the cards arrive. @param {Snapshot} state */
  function tick({ room }) {
    const left = Math.ceil(((room.starts_at ?? 0) - link.now()) / 1000);
    setText(figure, `${Math.max(1, Math.min(left, room.settings.countdown))}`);
  }

  return { element, show, tick };
}
