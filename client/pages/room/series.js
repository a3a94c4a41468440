import { racerName } from "../../race/racer-name.js";
import { isComplete } from "../../race/rounds.js";
import { scoreRow, scoreTable } from "../../race/score-table.js";
import { el, setText } from "../../ui/dom.js";
import { ordinal, plural } from "../../ui/format.js";

/** @import { Snapshot, TableLine } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

const PODIUM_PLACES = 3;

/**
 * The running table of a series, and its downloads.
 * @param {RoomLink} link
 * @param {string} code
 */
export function seriesTable(link, code) {
  const title = el("h2");
  const { element: table, rows } = scoreTable("Series", ["Place", "Racer", "Wins", "Points"]);
  const downloads = ["csv", "json"].map((format) =>
    el(
      "a",
      { href: `api/v1/rooms/${code}/table.${format}?of=series`, download: true },
      `Export ${format.toUpperCase()}`,
    ),
  );
  const element = el(
    "section",
    { class: "panel stack series" },
    title,
    table,
    el("p", { class: "links" }, downloads),
  );

  /** @param {Snapshot} state @param {boolean} wanted Whether the screen has room for it. */
  function show({ room: { series } }, wanted) {
    element.hidden = !wanted || !series?.table.length;
    if (!series || element.hidden) return;
    const { races, rounds, table: lines } = series;
    setText(title, isComplete(series) ? "Final table" : `After round ${races.length} of ${rounds}`);
    rows(lines, (line) => scoreRow(line, line.player === link.me, [], [line.wins], [line.points]));
  }

  return { element, show };
}

/**
 * The first three places of a finished series. Equals share a step.
 * @param {TableLine[]} lines
 */
export function podium(lines) {
  const placed = lines.filter(({ place }) => place <= PODIUM_PLACES);
  const steps = [...new Set(placed.map(({ place }) => place))].map((place) => {
    const sharing = placed.filter((line) => line.place === place);
    return el(
      "li",
      { "data-place": place },
      sharing.map(racerName),
      el("p", {}, el("b", {}, place), " ", plural(sharing[0].points, "point")),
    );
  });
  return el("ol", { class: "podium", "aria-label": "Podium" }, steps);
}

/** For a reader whom the podium leaves out. @param {TableLine[]} lines @param {string} [me] */
export function placeOffPodium(lines, me) {
  const mine = lines.find(({ player, place }) => player === me && place > PODIUM_PLACES);
  if (!mine) return "";
  return el("p", {}, `You came ${ordinal(mine.place)}, with ${plural(mine.points, "point")}.`);
}
