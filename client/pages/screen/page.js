import { t } from "../../i18n/index.js";
import { countdown } from "../../race/countdown.js";
import { el, setText } from "../../ui/dom.js";
import { fitted } from "../../watching/fitted.js";
import { followRoom } from "../../watching/follow.js";
import { interval } from "../../watching/interval.js";
import { roomTitle } from "../../watching/words.js";
import { bigRace } from "./race.js";
import { results } from "./results.js";

/** @import { Screen } from "../../race/screen.js" */

/** As many as fit on a screen in letters that can be read across a room. */
const NAMED = 12;

const view = new URLSearchParams(location.search).get("view");
document.body.append(
  followRoom(
    (link) => ({
      lobby: fitted(NAMED, (most) => interval("lobby", most)),
      countdown: countdown(link),
      race: bigRace(link, NAMED, view),
      results: fitted(NAMED, results),
    }),
    [banner()],
  ),
);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

/** @returns {Screen} */
function banner() {
  const name = el("bdi");
  const fill = el(
    "button",
    {
      class: "quiet",
      hidden: !document.fullscreenEnabled,
      onclick: () => document.documentElement.requestFullscreen(),
    },
    t("Full screen"),
  );
  return {
    element: el("div", { class: "banner" }, name, fill),
    show: ({ room }) => setText(name, roomTitle(room)),
  };
}

/** Browsers grant this only over https, and take it back whenever the page is hidden. */
function stayAwake() {
  navigator.wakeLock?.request().catch(() => {});
}
