import { el } from "../../ui/dom.js";
import { fieldWithButton } from "../../ui/form.js";
import { ask } from "./asking.js";
import { aside, list, panel, playerRow, raceRow, roomRow } from "./rows.js";

/** @import { Wire } from "../../net/protocol.js" */

/** Shows the field, and what the text finds. @param {string} text */
export async function searchView(text) {
  const input = el("input", { type: "search", value: text, required: true, maxlength: 500 });
  const form = el(
    "form",
    { class: "panel", role: "search" },
    fieldWithButton("Name, code or link", input, el("button", { class: "primary" }, "Search")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    location.hash = `search/${encodeURIComponent(input.value)}`;
  });
  if (!text) return [form];

  /** @type {Wire["Found"]} */
  const { players, rooms, races, more } = await ask("POST", "search", { text });
  const found = Object.entries({
    Players: players.map(playerRow),
    Rooms: rooms.map((room) => roomRow(room)),
    Races: races.map(raceRow),
  }).flatMap(([title, rows]) => (rows.length ? [panel(title, list(rows, ""))] : []));
  if (more) found.push(aside("There are more. Type more of the name."));
  return [form, ...(found.length ? found : [aside("Nothing was found.")])];
}
