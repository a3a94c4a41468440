import { isSolitary, roomName } from "../../race/kinds.js";
import { comingRound } from "../../race/rounds.js";
import { el, setText } from "../../ui/dom.js";
import { plural } from "../../ui/format.js";
import { report } from "../../ui/toast.js";
import { invitation } from "./invitation.js";
import { presets } from "./presets.js";
import { rivalSearch } from "./rival-search.js";
import { showRules } from "./rules-dialog.js";
import { terms } from "./terms.js";

/** @import { Room, Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */
/** @import { Screen } from "../../race/screen.js" */
/** @import { ScreenChoice } from "./screens.js" */

/**
 * Between races. Whatever grows as people come and go sits below the buttons, which so stay put.
 * @param {RoomLink} link
 * @param {string} code
 * @param {ScreenChoice} choice
 * @returns {Screen}
 */
export function lobby(link, code, choice) {
  const mine = () => link.state?.room.players.find(({ id }) => id === link.me);
  const toggleReady = () => report(link.ask({ type: "ready", ready: !mine()?.ready }));
  /** @param {boolean} withoutAbsent */
  const begin = (withoutAbsent) =>
    report(link.ask({ type: "start", without_absent: withoutAbsent }));
  /** @param {string} words @param {() => unknown} onclick */
  const aside = (words, onclick) => el("button", { class: "link", onclick }, words);

  const name = el("bdi");
  const byCode = el("span", {}, "Room ", el("span", { class: "room-code" }, code));
  const title = el("h1", { tabindex: -1 });
  const facts = el("p", { class: "soft" });
  const invite = invitation(code);
  const [search, kinds, race] = [rivalSearch(link), presets(link), terms()];
  const start = el("button", { class: "primary lobby-go", onclick: () => begin(false) });
  const ready = el("button", { class: "primary lobby-go", onclick: toggleReady }, "Ready");
  const startClock = el("button", { class: "primary lobby-go" }, "Start the clock");
  startClock.addEventListener("click", () => report(link.sit()));
  const status = el("p", { class: "soft", role: "status" });
  const startWithout = el("button", { onclick: () => begin(true) });
  const actions = el(
    "div",
    { class: "lobby-actions" },
    start,
    startClock,
    ready,
    status,
    startWithout,
  );
  const warmUp = aside("Warm up", () => choice.warmUp(true));
  const lastResults = aside("Last results", () => choice.recallResults());
  const past = [
    el("a", { href: `r/${code}/history` }, "History"),
    el("a", { href: `leaderboards?room=${code}` }, "Room leaderboard"),
  ];
  const element = el(
    "section",
    { class: "panel stack lobby" },
    el("div", {}, title, facts),
    search.element,
    invite,
    kinds.element,
    race.element,
    actions,
    el(
      "p",
      { class: "links" },
      warmUp,
      aside("Rules", () => link.state && showRules(link.state.room.settings)),
      lastResults,
      past,
    ),
  );

  /** @param {Snapshot} state */
  function show(state) {
    const { room, seat, results } = state;
    const [hosting, friends] = [room.host === link.me, room.kind === "friends"];
    // Someone who is still choosing whether to play is given only that choice.
    const inside = seat === "here" || link.stance === "watch" || link.stance === "join";
    const absent = room.players.filter((player) => !player.present);
    const round = comingRound(room);
    setText(name, roomName(room) ?? "");
    const called = roomName(room) === null ? byCode : name;
    if (!title.contains(called)) title.replaceChildren(called);
    setText(facts, factsOf(room));
    search.tick(state);
    invite.hidden = !inside || room.kind === "quick" || isSolitary(room);
    kinds.element.hidden = !hosting || !inside || !friends;
    kinds.show(room.settings);
    race.show(room);
    actions.hidden = !search.element.hidden;
    // Taking the one seat of a room for one is what starts its countdown.
    startClock.hidden = !hosting || !isSolitary(room) || seat !== null;
    start.hidden = !hosting || !inside || !startClock.hidden;
    setText(start, round ? `Start round ${round}` : "Start");
    startWithout.hidden = start.hidden || [0, room.players.length].includes(absent.length);
    const who = absent.length === 1 ? absent[0].name : `the ${absent.length} who are away`;
    setText(startWithout, `Start without ${who}`);
    ready.hidden = hosting || seat !== "here";
    ready.setAttribute("aria-pressed", String(mine()?.ready ?? false));
    setText(status, statusOf(room, hosting));
    warmUp.hidden = !inside;
    lastResults.hidden = !results;
    for (const anchor of past) anchor.hidden = !results || !friends;
  }

  return { element, show, tick: search.tick };
}

/** @param {Room} room */
function factsOf({ kind, code, settings, locked }) {
  return [
    kind === "friends" && settings.name !== null && `Room ${code}`,
    settings.listed && "Listed on the home page",
    locked && "Locked",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** What the next race is waiting for. @param {Room} room @param {boolean} hosting */
function statusOf(room, hosting) {
  const { players, host } = room;
  const present = players.filter((player) => player.present);
  const awaited = present.filter((player) => !player.ready && player.id !== host);
  if (isSolitary(room)) return "";
  if (players.length === 0) return "Nobody has a seat yet.";
  if (players.length === 1) {
    return hosting ? "Send the link to friends, or start alone." : "Waiting for more players.";
  }
  if (awaited.length === 1) return `${awaited[0].name} is not ready yet.`;
  if (awaited.length > 1) return `${plural(awaited.length, "player")} are not ready yet.`;
  if (hosting) return "Everyone here is ready.";
  const hostIsHere = present.some(({ id }) => id === host);
  return hostIsHere ? "Waiting for the host to start." : "Waiting for the others.";
}
