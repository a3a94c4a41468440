// Keeping a player in the room while they look at something else, and calling them back.

import { t, tc } from "../../i18n/index.js";
import { isSolitary, roomName } from "../../race/modes.js";
import { pageTitle } from "../../ui/site.js";

/** @import { Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */
/** @import { ScreenName } from "./screens.js" */

/** @type {Record<ScreenName, string>} */
const TITLES = {
  lobby: t("Lobby"),
  "warm-up": tc("tab title", "Warming up"),
  "play-on": t("Playing on"),
  countdown: tc("tab title", "Starting"),
  held: tc("tab title", "Starting"),
  table: tc("tab title", "Racing"),
  watch: tc("tab title", "Watching"),
  results: t("Results"),
};

/** The header's way home is left alone: whoever takes it means to go. */
const SIDE_TRIPS = `.room a:not([download]), .side-trips a, .site-header a:not([href="./"]), .site-footer a`;

/**
 * Opens links in a new tab for someone who could otherwise miss the next race.
 * @param {RoomLink} link
 */
export function keepSeatOnLinks(link) {
  document.addEventListener("click", ({ target }) => {
    const anchor = target instanceof Element && target.closest(SIDE_TRIPS);
    if (!(anchor instanceof HTMLAnchorElement) || !link.state) return;
    const { seat, room } = link.state;
    const awaitsRace = !isSolitary(room) && room.fixture?.stage !== "over";
    anchor.target = seat === "here" && awaitsRace ? "_blank" : "";
  });
}

/**
 * Names the tab. Behind another, it counts down and then blinks until the racer is back.
 * @param {RoomLink} link
 * @param {Snapshot} state
 * @param {ScreenName} screen
 */
export function nameTab(link, { room, seat }, screen) {
  const left = Math.ceil(((room.starts_at ?? 0) - link.now()) / 1000);
  const called = document.hidden && seat === "here";
  const light = left % 2 ? "🟢" : "⚪";
  let words = TITLES[screen];
  if (called && screen === "countdown")
    words = `${light} ${t("Race in {seconds}", { seconds: Math.max(1, left) })}`;
  if (called && screen === "table") words = `${light} ${t("The race is on")}`;
  const title = pageTitle(`${words} · ${roomName(room) ?? room.code}`);
  if (document.title !== title) document.title = title;
}
