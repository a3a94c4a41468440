import { t } from "../../i18n/index.js";
import { countdown } from "../../race/countdown.js";
import { belongsToClub, isSolitary } from "../../race/modes.js";
import { offlineNotice } from "../../race/offline.js";
import { reportLink } from "../../reporting/report.js";
import { el } from "../../ui/dom.js";
import { report, toast } from "../../ui/toast.js";
import { chat } from "./chat/chat.js";
import { mutedForMe } from "./chat/muting.js";
import { door } from "./door.js";
import { lobby } from "./lobby/lobby.js";
import { raceScreens } from "./race-screens.js";
import { commentary } from "./racing/commentary.js";
import { tellOfMissedEnd } from "./racing/late-moves.js";
import { seriesTable } from "./results/series.js";
import { roster } from "./roster.js";
import { ScreenChoice } from "./screens.js";
import { keepSeatOnLinks, nameTab } from "./tab.js";

/** @import { RoomLink } from "../../net/room.js" */
/** @import { Screen } from "../../race/screen.js" */
/** @import { ScreenName } from "./screens.js" */

/** Short enough that no eye can tell two devices' countdowns apart. */
const TICK_MS = 100;
/** More than this would push the chat out of sight. */
const FEW_SEATS = 8;

/**
 * A room: one screen at a time, with the players and the chat beside it. Every part is built once
 * and then only updated or hidden, so nothing that someone is typing or pressing is ever replaced.
 * @param {RoomLink} link
 * @param {string} code
 */
export function roomView(link, code) {
  const choice = new ScreenChoice(link, code, update);
  /** @type {Record<ScreenName, Screen>} */
  const screens = {
    lobby: lobby(link, code, choice),
    countdown: countdown(link),
    ...raceScreens(link, choice, (arrived) => {
      Object.assign(screens, arrived);
      update();
    }),
  };
  const [entrance, players, talk] = [door(link), roster(link), chat(link)];
  const [spoken, offline] = [commentary(link), offlineNotice()];
  const series = seriesTable(link, code);
  const named = () => link.state?.room.settings.name ?? t("Room {code}", { code });
  const complain = reportLink(t("Report this room"), named, { kind: "room", room: code });
  const side = el("div", { class: "stack room-side" }, players.element, talk.element, complain);
  const stage = el(
    "div",
    { class: "stack room-stage" },
    entrance.element,
    Object.values(screens).map((screen) => screen.element),
    series.element,
  );
  const element = el("div", { class: "room" }, stage, side, spoken.element, offline.element);
  /** @type {ScreenName | null} */
  let current = null;
  let host = link.state?.room.host;
  let inClub = false;

  function update() {
    const { state } = link;
    if (!state) return;
    const previous = current;
    current = choice.choose(state);
    const playing = hasCards(current);
    const immersed = playing || (current === "countdown" && state.seat === "here");
    if (previous && previous !== current) screens[previous].hide?.();
    document.body.classList.toggle("immersed", immersed);
    element.dataset.screen = current;
    element.classList.toggle("solitary", isSolitary(state.room));
    element.classList.toggle("crowded", state.room.players.length > FEW_SEATS);
    complain.hidden = Boolean(state.room.hosting);
    side.hidden = immersed || isSolitary(state.room);
    for (const [name, screen] of Object.entries(screens)) screen.element.hidden = name !== current;
    entrance.show(state, immersed);
    if (!inClub && belongsToClub(state.room)) {
      inClub = true;
      report(import("./club-notice.js").then((late) => stage.prepend(late.clubNotice(link, code))));
    }
    screens[current].show(state);
    const noticeAt = screens[current].element.querySelector(".play-status") ?? element;
    if (offline.element.parentNode !== noticeAt) noticeAt.append(offline.element);
    series.show(state, current === "results");
    if (!side.hidden) for (const part of [players, talk]) part.show(state);
    tick();
    if (current !== previous && (immersed || hasCards(previous))) {
      // A dialog left open would hide the deal, or ask about a game that is over.
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    }
    if (state.room.host !== host && state.room.host === link.me) toast(t("You are now the host."));
    host = state.room.host;
    if (previous) rescueFocus(screens[current].element, current !== previous);
  }

  function tick() {
    if (!link.state || !current) return;
    screens[current].tick?.(link.state);
    spoken.tick(link.state);
    nameTab(link, link.state, current);
    offline.tick(link.lost, current === "table");
  }

  keepSeatOnLinks(link);
  tellOfMissedEnd(link);
  mutedForMe.addEventListener("change", update);
  setInterval(tick, TICK_MS);
  return { element, update };
}

/** @param {ScreenName | null} screen */
const hasCards = (screen) => screen === "table" || screen === "warm-up" || screen === "play-on";

/**
 * Gives the focus to the screen's heading, but only if whatever had it has gone.
 * @param {HTMLElement} screen
 * @param {boolean} isNew
 */
function rescueFocus(screen, isNew) {
  const focused = document.activeElement;
  const gone = focused?.closest("[hidden]") || (isNew && focused === document.body);
  if (!gone) return;
  if (isNew) scrollTo(0, 0);
  screen.querySelector("h1")?.focus({ preventScroll: true });
}
