import { t, tn } from "../i18n/index.js";
import { racerName } from "../race/racer-name.js";
import { el } from "../ui/dom.js";
import { formatNumber, formatTime } from "../ui/format.js";
import { stateView } from "../ui/state.js";

/** @import { TableLine } from "../net/protocol.js" */

const COLUMNS = [
  { words: t("Place") },
  { words: t("Player") },
  { words: t("Played"), wide: true },
  { words: t("Wins") },
  { words: t("Finishes"), wide: true },
  { words: t("Points") },
  { words: t("Best time"), wide: true },
];

/** A room's table. On a phone, three of its columns move under the name. @param {TableLine[]} table @param {string} [me] */
export function roomTable(table, me) {
  if (!table.length) return el("p", { class: "soft" }, t("Every race here was voided."));
  const headings = COLUMNS.map(({ words, wide }) =>
    el("th", { scope: "col", class: wide && "wide" }, words),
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
        el(
          "small",
          {},
          tn("Finished {finishes} of {n}", "Finished {finishes} of {n}", line.played, {
            finishes: formatNumber(line.finishes),
          }),
        ),
        line.best_time_ms !== null &&
          el("small", {}, t("Best time {time}", { time: formatTime(line.best_time_ms) })),
      ),
      el("td", { class: "wide" }, formatNumber(line.played)),
      el("td", {}, formatNumber(line.wins)),
      el("td", { class: "wide" }, formatNumber(line.finishes)),
      el("td", {}, el("strong", {}, formatNumber(line.points))),
      el("td", { class: "wide" }, line.best_time_ms === null ? "–" : formatTime(line.best_time_ms)),
    ),
  );
  return el(
    "table",
    { class: "scores room-table" },
    el("caption", {}, t("A point for racing, and one for each rival beaten.")),
    el("thead", {}, el("tr", {}, headings)),
    el("tbody", {}, rows),
  );
}

export function noRacesYet() {
  const message = t("The room’s table starts when its first race ends.");
  return stateView("empty", { title: t("No races yet"), message });
}
