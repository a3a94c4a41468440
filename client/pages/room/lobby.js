import { el, setText } from "../../ui/dom.js";
import { plural } from "../../ui/format.js";
import { describeSettings } from "../../ui/settings-words.js";
import { invitation } from "./invitation.js";
import { report } from "./report.js";
import { editSettings } from "./settings-dialog.js";

/** @import { Counts, Room, Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */
/** @import { Screen } from "./screens.js" */

/** @type {Record<Counts, string>} */
const WILL_COUNT = {
  all: "This race counts on the leaderboards.",
  deal: "A chosen deal counts only on its own leaderboards.",
  none: "This race counts on no leaderboard.",
};

/**
 * Between races. Whatever grows as people come and go sits below the buttons, which so stay put.
 * @param {RoomLink} link
 * @param {string} code
 * @param {() => void} recallResults
 * @returns {Screen}
 */
export function lobby(link, code, recallResults) {
  const mine = () => link.state?.room.players.find(({ id }) => id === link.me);
  const configure = () => link.state && editSettings(link, link.state.room.settings);
  const toggleReady = () => report(link.ask({ type: "ready", ready: !mine()?.ready }));

  const invite = invitation(code);
  const rules = el("p");
  const counts = el("p", { class: "soft" });
  const start = el("button", { class: "primary lobby-go" }, "Start");
  start.addEventListener("click", () => report(link.ask({ type: "start" })));
  const ready = el("button", { class: "primary lobby-go", onclick: toggleReady }, "Ready");
  const settings = el("button", { onclick: configure }, "Settings");
  const buttons = el("div", { class: "row" }, start, ready, settings);
  const status = el("p", { class: "soft", role: "status" });
  const lastResults = el("button", { class: "quiet", onclick: recallResults }, "Last results");
  const element = el(
    "section",
    { class: "panel stack lobby" },
    el(
      "div",
      { class: "screen-title" },
      el("h1", { tabindex: -1 }, "Room ", el("span", { class: "room-code" }, code)),
      lastResults,
    ),
    invite,
    el("div", { class: "lobby-rules" }, rules, counts),
    el("div", { class: "lobby-actions" }, buttons, status),
  );

  /** @param {Snapshot} state */
  function show({ room, seat, results }) {
    const hosting = room.host === link.me;
    setText(rules, describeSettings(room.settings));
    setText(counts, WILL_COUNT[room.counts]);
    setText(status, statusOf(room, hosting));
    // Someone who is still choosing whether to play is given only that choice.
    const inside = seat === "here" || link.stance === "watch" || link.stance === "join";
    invite.hidden = !inside;
    lastResults.hidden = !results;
    start.hidden = settings.hidden = !hosting || !inside;
    ready.hidden = hosting || seat !== "here";
    buttons.hidden = start.hidden && ready.hidden;
    ready.setAttribute("aria-pressed", String(mine()?.ready ?? false));
  }

  return { element, show };
}

/** What the next race is waiting for. @param {Room} room @param {boolean} hosting */
function statusOf({ players, host }, hosting) {
  const present = players.filter((player) => player.present);
  const awaited = present.filter((player) => !player.ready && player.id !== host);
  if (players.length === 0) return "Nobody has a seat yet.";
  if (players.length === 1) {
    return hosting ? "Send the link to friends, or start alone." : "Waiting for more players.";
  }
  if (awaited.length === 1) return `${awaited[0].name} is not ready yet.`;
  if (awaited.length > 1) return `${plural(awaited.length, "player")} are not ready yet.`;
  return hosting ? "Everyone here is ready." : "Waiting for the host to start.";
}
