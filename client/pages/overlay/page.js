import { t } from "../../i18n/index.js";
import { countdown } from "../../race/countdown.js";
import { standingsOf } from "../../race/standings.js";
import { timeLeft } from "../../race/time-left.js";
import { el, setText } from "../../ui/dom.js";
import { fitted } from "../../watching/fitted.js";
import { followRoom } from "../../watching/follow.js";
import { interval } from "../../watching/interval.js";
import { ladder } from "../../watching/ladder.js";
import { overlayOptions } from "../../watching/overlay-options.js";
import { raceRungs } from "../../watching/rungs.js";
import { roomTitle, roundOf } from "../../watching/words.js";

/** @import { RoomLink } from "../../net/room.js" */
/** @import { Screen } from "../../race/screen.js" */

const { rows, size, corner, complaints } = overlayOptions(new URLSearchParams(location.search));
const main = followRoom((link) => ({
  lobby: fitted(rows, (most) => interval("lobby", most)),
  countdown: countdown(link),
  race: fitted(rows, (most) => standings(link, most)),
  results: fitted(rows, (most) => interval("results", most)),
}));
main.append(...complaints.map((words) => el("p", { class: "problem" }, words)));
Object.assign(document.documentElement.dataset, { size, corner });
document.body.append(main);

/** @param {RoomLink} link @param {() => number} most @returns {Screen} */
function standings(link, most) {
  const [title, clock, order] = [el("bdi"), timeLeft(link), ladder(t("Standings"), most)];
  const top = el("div", { class: "overlay-title" }, el("h1", {}, title), clock.element);
  return {
    element: el("section", { class: "overlay-race" }, top, order.element),
    tick: clock.tick,
    show(state) {
      setText(title, roundOf(state) ?? roomTitle(state.room));
      order.show(raceRungs(standingsOf(state)));
    },
  };
}
