// The buttons for what can be done to a player, a room, a message and a race.

import { dialogActions, openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { askingForm, field } from "../../ui/form.js";
import { act, actionButton } from "./asking.js";

/** @import { Wire } from "../../net/protocol.js" */

/** @param {Wire["PlayerCard"]} player */
export function playerActions({ id: player, name, banned }) {
  const question = {
    title: `Ban ${name}?`,
    message: "They are shut out and taken off the leaderboards, until you lift the ban.",
  };
  return [
    el("button", { onclick: () => askNewName(player, name) }, "Rename"),
    banned
      ? actionButton("Lift ban", { type: "unban", player })
      : actionButton("Ban", { type: "ban", player }, question),
  ];
}

/** @param {string} room */
export function closeRoom(room) {
  const question = {
    title: `Close room ${room}?`,
    message: "Its chat, its tables and any club in it are deleted for good. Its ended races stay.",
  };
  return actionButton("Close room", { type: "close_room", room }, question);
}

/** @param {string} room @param {string} player @param {number} at @param {string} text */
export function removeMessage(room, player, at, text) {
  const question = { title: "Remove this message?", message: text };
  return actionButton("Remove", { type: "remove_message", room, player, at }, question);
}

/** @param {Wire["RaceCard"]} race */
export function raceActions({ id: race, voided }) {
  const voiding = {
    title: "Void this race?",
    message: "Leaderboards and ratings are corrected as if it had not been run.",
  };
  const deleting = {
    title: "Delete this race?",
    message: "It is voided, and its page and replay are deleted. This cannot be taken back.",
  };
  return [
    voided
      ? actionButton("Count again", { type: "unvoid", race })
      : actionButton("Void", { type: "void", race }, voiding),
    actionButton("Delete", { type: "delete_race", race }, deleting),
  ];
}

/** @param {string} player @param {string} present */
function askNewName(player, present) {
  const name = el("input", { required: true, autocomplete: "off", dir: "auto" });
  const rename = async () => {
    await act({ type: "rename", player, name: name.value }, () => dialog.close());
  };
  const dialog = openDialog(
    `Rename ${present}`,
    el("p", { class: "soft" }, "Past races get the new name too, and their messages are removed."),
    askingForm({ class: "stack" }, rename, (problem) => [
      field("New name", name),
      problem,
      dialogActions(el("button", { class: "primary" }, "Rename")),
    ]),
  );
}
