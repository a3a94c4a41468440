// All that the operator sees of one player, or of one room.

import { formatMoment } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { profileAddress } from "../../ui/links.js";
import { closeRoom, playerActions, removeMessage } from "./actions.js";
import { ask } from "./asking.js";
import {
  aside,
  badge,
  list,
  panel,
  raceRow,
  roomFacts,
  roomName,
  roomRow,
  row,
  viewLink,
} from "./rows.js";

/** @import { Wire } from "../../net/protocol.js" */

/** @param {string} id */
export async function playerView(id) {
  /** @type {Wire["PlayerFile"]} */
  const { player, rooms, races } = await ask("GET", `players/${encodeURIComponent(id)}`);
  const profile =
    !player.banned && el("a", { class: "button", href: profileAddress(id) }, "Profile");
  const visited = rooms.map((room) => roomRow(room));
  return [
    panel(
      [el("bdi", {}, player.name), " ", player.banned && badge("Banned")],
      aside(`Joined ${formatMoment(player.created_at)} · ${player.id}`),
      el("div", { class: "row" }, playerActions(player), profile),
    ),
    panel("Rooms", list(visited, "They have been in no room lately.")),
    racesPanel(races),
  ];
}

/** @param {string} code */
export async function roomView(code) {
  /** @type {Wire["RoomFile"]} */
  const { room, owner, people, chat, races } = await ask(
    "GET",
    `rooms/${encodeURIComponent(code)}`,
  );
  const seated = people.map(({ id, name }) => row(viewLink("player", id, name), ""));
  const lines = chat.map(({ player, name, text, at }) =>
    row(
      el("bdi", {}, text),
      [viewLink("player", player, name), ` · ${formatMoment(at)}`],
      [removeMessage(room.code, player, at, text)],
    ),
  );
  return [
    panel(
      el("bdi", {}, roomName(room)),
      aside([roomFacts(room), " · ", viewLink("player", owner, "its owner")]),
      el(
        "div",
        { class: "row" },
        closeRoom(room.code),
        el("a", { class: "button", href: `r/${room.code}` }, "Visit"),
      ),
    ),
    panel("Players", list(seated, "Nobody has a seat.")),
    panel("Chat", list(lines.reverse(), "No messages.")),
    racesPanel(races),
  ];
}

/** @param {Wire["RaceCard"][]} races */
const racesPanel = (races) => panel("Latest races", list(races.map(raceRow), "None yet."));
