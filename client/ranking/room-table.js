import { racerName } from "../race/racer-name.js";
import { el } from "../ui/dom.js";
import { formatTime } from "../ui/format.js";
import { stateView } from "../ui/state.js";

/** @import { TableLine } from "../net/protocol.js" */

/** A room's table. On a phone, three of its columns move under the name. @param {TableLine[]} table @param {string} [me] */
export function roomTable(table, me) {
  if (!table.length) return el("p", { class: "soft" }, "Every race here was voided.");
  const wide = ["Played", "Finishes", "Best time"];
  const headings = ["Place", "Player", "Played", "Wins", "Finishes", "Points", "Best time"].map(
    (words) => el("th", { scope: "col", class: wide.includes(words) && "wide" }, words),
  );
  const rows = table.map((line) =>
    el(
      "tr",
      { class: line.player === me && "mine" },
      el("td", {}, el("span", { class: "place", "data-place": line.place }, line.place)),
      el(
        "th",
        { scope: "row" },
        racerName(line),
        el("small", {}, `Finished ${line.finishes} of ${line.played}`),
        line.best_time_ms !== null && el("small", {}, `Best time ${formatTime(line.best_time_ms)}`),
      ),
      el("td", { class: "wide" }, line.played),
      el("td", {}, line.wins),
      el("td", { class: "wide" }, line.finishes),
      el("td", {}, el("strong", {}, line.points)),
      el("td", { class: "wide" }, line.best_time_ms === null ? "–" : formatTime(line.best_time_ms)),
    ),
  );
  return el(
    "table",
    { class: "scores room-table" },
    el("caption", {}, "A point for racing, and one for each rival beaten."),
    el("thead", {}, el("tr", {}, headings)),
    el("tbody", {}, rows),
  );
}

export function noRacesYet() {
  const message = "The room’s table starts when its first race ends.";
  return stateView("empty", { title: "No races yet", message });
}
