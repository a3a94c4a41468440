import { formatMoment } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { stateView } from "../../ui/state.js";
import { closeRoom, playerActions, removeMessage } from "./actions.js";
import { actionButton, ask } from "./asking.js";
import { badge, list, panel, row, viewLink } from "./rows.js";

/** @import { Wire } from "../../net/protocol.js" */

/** @typedef {Wire["Cases"]["players"]} Players */

const KINDS = { name: "Name", message: "Message", room: "Room", challenge: "Challenge" };
const REASONS = { spam: "spam", abuse: "offensive", posing: "posing", other: "other" };

/** Shows a panel for each player or room that has been reported. */
export async function reportsView() {
  /** @type {Wire["Cases"]} */
  const { cases, players } = await ask("GET", "reports");
  if (!cases.length) return [stateView("empty", { title: "No reports are waiting" })];
  return cases.map((each) => casePanel(each, players));
}

/** @param {Wire["Case"]} reported @param {Players} players */
function casePanel({ about, id, complaints }, players) {
  const player = about === "player" ? players[id] : undefined;
  const name = about === "room" ? `Room ${id}` : (player?.name ?? "A player who is gone");
  const rows = complaints.map((each) => complaintRow(each, id, players));
  return panel(
    [viewLink(about, id, name), " ", player?.banned && badge("Banned")],
    list(rows, ""),
    el(
      "div",
      { class: "row" },
      about === "room" ? closeRoom(id) : player && playerActions(player),
      actionButton("Done", { type: "close_reports", about, id }),
    ),
  );
}

/** @param {Wire["Complaint"]} complaint @param {string} subject @param {Players} players */
function complaintRow({ evidence, at, reasons }, subject, players) {
  const { kind, name, text = "", room, said_at } = evidence;
  const reporters = Object.entries(reasons).flatMap(([id, reason]) => [
    " · ",
    players[id] ? viewLink("player", id, players[id].name) : "a visitor",
    ` (${REASONS[reason]})`,
  ]);
  const underSameName = kind === "message" && name === players[subject]?.name;
  const who = underSameName ? [] : [el("bdi", {}, name || "No name"), text && ": "];
  const where = said_at && room ? [" in ", viewLink("room", room, room)] : [];
  return row(
    [badge(KINDS[kind]), " ", ...who, el("bdi", {}, text)],
    [formatMoment(at), ...where, ...reporters],
    [said_at && room && removeMessage(room, subject, said_at, text)],
  );
}
