import { el, setText } from "../../ui/dom.js";
import { keyedList } from "../../ui/list.js";
import { report } from "./report.js";

/** @import { Player, Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/**
 * Who has a seat, and whether each is here and ready.
 * @param {RoomLink} link
 */
export function roster(link) {
  const count = el("span", { class: "soft figures" });
  const leave = el("button", { class: "quiet", onclick: () => report(link.leave()) }, "Leave seat");
  const list = el("ul", { "aria-label": "Players" });
  const showPlayers = keyedList(
    list,
    ({ id }) => id,
    (/** @type {Player} */ player) => row(link, player),
  );
  const element = el(
    "section",
    { class: "panel roster" },
    el("div", { class: "roster-title" }, el("h2", {}, "Players"), count, leave),
    list,
  );

  /** @param {Snapshot} state */
  function show({ room, seat }) {
    setText(count, `${room.players.length} of ${room.settings.seats}`);
    leave.hidden = seat !== "here";
    showPlayers(room.players);
  }

  return { element, show };
}

/** @param {RoomLink} link @param {Player} player */
function row(link, { id }) {
  const name = el("bdi");
  const you = el("span", { class: "badge" }, "You");
  const host = el("span", { class: "badge" }, "Host");
  const status = el("span", { class: "roster-status" });
  const element = el("li", {}, name, you, host, status);

  /** @param {Player} player */
  function show(player) {
    const words = !player.present ? "Away" : player.ready ? "Ready" : "Here";
    setText(name, player.name);
    setText(status, words);
    element.dataset.status = words.toLowerCase();
    you.hidden = id !== link.me;
    host.hidden = id !== link.state?.room.host;
  }

  return { element, show };
}
