import { t } from "../../i18n/index.js";
import { untilFetched } from "../../ui/late-code.js";
import { stateView } from "../../ui/state.js";

/** @import { RoomLink } from "../../net/room.js" */
/** @import { Screen } from "../../race/screen.js" */
/** @import { ScreenChoice } from "./screens.js" */

/** @typedef {"warm-up" | "play-on" | "held" | "table" | "watch" | "results"} LateName */

// Asked for at once, so that it comes while the socket opens and the name is typed.
const chunk = untilFetched(() => import("./table-screens.js"));

/**
 * Gives stand-ins for the screens that come late, and puts the real ones in their places.
 * @param {RoomLink} link
 * @param {ScreenChoice} choice
 * @param {(screens: Record<LateName, Screen>) => void} arrived
 * @returns {Record<LateName, Screen>}
 */
export function raceScreens(link, choice, arrived) {
  const waiting = {
    "warm-up": standIn(),
    "play-on": standIn(),
    held: standIn(),
    table: standIn(),
    watch: standIn(),
    results: standIn(),
  };
  chunk.then(({ tableScreens }) => {
    const screens = tableScreens(link, choice);
    for (const name of /** @type {LateName[]} */ (Object.keys(waiting))) {
      waiting[name].element.replaceWith(screens[name].element);
    }
    arrived(screens);
  });
  return waiting;
}

/** @returns {Screen} */
function standIn() {
  return { element: stateView("loading", { title: t("Fetching the cards") }), show() {} };
}
