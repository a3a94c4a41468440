import { t, tn } from "../../../i18n/index.js";
import { apiAddress } from "../../../net/api.js";
import { fatesIn } from "../../../race/knockout.js";
import { isComplete } from "../../../race/rounds.js";
import { scoreRow, scoreTable } from "../../../race/score-table.js";
import { teamTable } from "../../../race/team-table.js";
import { tieWords } from "../../../race/ties.js";
import { PODIUM_PLACES } from "../../../ranking/podium.js";
import { el, setText } from "../../../ui/dom.js";
import { ordinal } from "../../../ui/format.js";

/** @import { Snapshot, TableLine } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

/**
 * The running table of a series, and its downloads.
 * @param {RoomLink} link
 * @param {string} code
 */
export function seriesTable(link, code) {
  const title = el("h2");
  const { element: table, rows } = scoreTable(t("Series"), [
    t("Place"),
    t("Racer"),
    t("Wins"),
    t("Points"),
  ]);
  const fates = scoreTable(t("Knockout"), [t("Place"), t("Racer"), t("Result")]);
  const teams = teamTable(t("Teams in the series"));
  const tie = el("p", { class: "soft" });
  const downloads = ["csv", "json"].map((format) =>
    el(
      "a",
      { href: apiAddress(`rooms/${code}/table.${format}?of=series`), download: true },
      t("Export {format}", { format: format.toUpperCase() }),
    ),
  );
  const element = el(
    "section",
    { class: "panel stack series" },
    title,
    teams.element,
    table,
    fates.element,
    tie,
    el("p", { class: "links" }, downloads),
  );

  /** @param {Snapshot} state @param {boolean} wanted Whether the screen has room for it. */
  function show({ room: { series } }, wanted) {
    element.hidden = !wanted || !series?.table.length;
    if (!series || element.hidden) return;
    const { races, rounds, table: lines } = series;
    const soFar = series.knockout
      ? t("Knockout")
      : t("After round {round} of {rounds}", { round: races.length, rounds });
    setText(title, isComplete(series) ? t("Final table") : soFar);
    setText(tie, tieWords(series));
    tie.hidden = !tie.textContent;
    element.classList.toggle("under-way", !isComplete(series));
    teams.show(series.teams, lines, { me: link.me, final: isComplete(series) });
    [table.hidden, fates.element.hidden] = [Boolean(series.knockout), !series.knockout];
    fates.rows(series.knockout ? fatesIn(series) : [], (line) =>
      scoreRow(line, line.player === link.me, [], [line.fate]),
    );
    rows(lines, (line) => scoreRow(line, line.player === link.me, [], [line.wins], [line.points]));
  }

  return { element, show };
}

/** For a reader whom the podium leaves out. @param {TableLine[]} lines @param {string} [me] */
export function placeOffPodium(lines, me) {
  const mine = lines.find(({ player, place }) => player === me && place > PODIUM_PLACES);
  if (!mine) return "";
  const place = ordinal(mine.place);
  if (mine.out) return el("p", {}, t("You came {place}.", { place }));
  return el(
    "p",
    {},
    tn("You came {place}, with {n} point.", "You came {place}, with {n} points.", mine.points, {
      place,
    }),
  );
}
