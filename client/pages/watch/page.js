import { t } from "../../i18n/index.js";
import { roomName } from "../../i18n/labels.js";
import { countdown } from "../../race/countdown.js";
import { el, setText } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { followRoom } from "../../watching/follow.js";
import { interval } from "../../watching/interval.js";
import { watch } from "../../watching/watch.js";
import { showing } from "./showing.js";

/** @import { Screen } from "../../race/screen.js" */

const main = followRoom(
  (link) => ({
    lobby: interval("lobby", () => Infinity),
    countdown: countdown(link),
    race: watch(link),
    results: results(),
  }),
  [nameplate()],
);
main.className = "page";
document.body.append(siteHeader(), main, showing());

/** @returns {Screen} */
function nameplate() {
  const name = el("bdi");
  const element = el("p", { class: "watched-room" }, name);
  return {
    element,
    show({ room }) {
      setText(name, roomName(room) ?? "");
      element.hidden = !roomName(room);
    },
  };
}

/** @returns {Screen} */
function results() {
  const { element, show } = interval("results", () => Infinity);
  const replay = el("a", { class: "button" }, t("Watch the replay"));
  element.append(el("div", { class: "row" }, replay));
  return {
    element,
    show(state) {
      show(state);
      replay.href = `races/${state.results_race}`;
    },
  };
}
