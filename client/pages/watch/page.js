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
  [roomName()],
);
main.className = "page";
document.body.append(siteHeader(), main, showing());

/** @returns {Screen} */
function roomName() {
  const name = el("bdi");
  const element = el("p", { class: "watched-room" }, name);
  return {
    element,
    show({ room }) {
      setText(name, room.settings.name ?? "");
      element.hidden = !room.settings.name;
    },
  };
}

/** @returns {Screen} */
function results() {
  const { element, show } = interval("results", () => Infinity);
  const replay = el("a", { class: "button" }, "Watch the replay");
  element.append(el("div", { class: "row" }, replay));
  return {
    element,
    show(state) {
      show(state);
      replay.href = `races/${state.results_race}`;
    },
  };
}
