import { t } from "../i18n/index.js";
import { RoomLink } from "../net/room.js";
import { offlineNotice } from "../race/offline.js";
import { addressedId } from "../ui/address.js";
import { el } from "../ui/dom.js";
import { stateView } from "../ui/state.js";
import { Stages } from "./stages.js";

/** @import { Screen } from "../race/screen.js" */
/** @import { Stage } from "./stages.js" */

const TICK_MS = 100;

const heading = "h1";
const STATES = {
  loading: stateView("loading", { heading, title: t("Finding the race") }),
  offline: stateView("offline", {
    heading,
    title: t("The race is out of reach"),
    message: t("This page keeps trying, and shows it when it can."),
  }),
  revoked: stateView("empty", {
    heading,
    title: t("This link is no longer live"),
    message: t("The host has revoked it, or the room has expired. Ask the host for a new one."),
  }),
};

/**
 * Follows the room behind this page's watch-only link from race to race, one screen at a time.
 * @param {(link: RoomLink) => Record<Stage, Screen>} build
 * @param {Screen[]} [fixtures] Shown above every one of the screens.
 */
export function followRoom(build, fixtures = []) {
  const link = new RoomLink(addressedId(), { watchOnly: true });
  const [screens, stages, offline] = [build(link), new Stages(), offlineNotice()];
  const parts = [...fixtures, ...Object.values(screens)];
  const room = el("div", { class: "followed" }, ...parts.map((part) => part.element));
  const element = el("main", {}, STATES.loading, offline.element);
  /** @type {Stage | null} */
  let current = null;
  let stale = false;

  /** @param {HTMLElement} content */
  function present(content) {
    if (element.firstChild !== content) element.firstChild?.replaceWith(content);
  }

  function draw() {
    const state = link.refusal ? null : link.state;
    offline.tick(link.lost && state !== null, false);
    if (!state)
      return present(STATES[link.refusal ? "revoked" : link.lost ? "offline" : "loading"]);
    const stage = stages.choose(state, performance.now());
    if (stale || stage !== current) {
      [current, stale] = [stage, false];
      for (const [name, screen] of Object.entries(screens)) screen.element.hidden = name !== stage;
      for (const part of [...fixtures, screens[stage]]) part.show(state);
      present(room);
    }
    screens[stage].tick?.(state);
  }

  // However many messages come, they cost one drawing a tick.
  link.addEventListener("change", () => (stale = true));
  setInterval(draw, TICK_MS);
  return element;
}
