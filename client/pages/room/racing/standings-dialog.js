import { t } from "../../../i18n/index.js";
import { handicapNote } from "../../../race/handicaps.js";
import { reachFigure, reachWords } from "../../../race/progress.js";
import { scoreRow, scoreTable } from "../../../race/score-table.js";
import { noteOn, standingsOf } from "../../../race/standings.js";
import { el } from "../../../ui/dom.js";
import { liveDialog } from "../live-dialog.js";

/** @import { Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

/** The running order goes by progress even where the results will not. */
export const RANKED_BY_HOME = t("In the results, cards home place those who do not finish.");

/**
 * The whole field, of which the course above the cards names a few.
 * @param {RoomLink} link
 */
export function showStandings(link) {
  const table = standingsTable(link);
  // Takes the focus, so that a long list opens at its top and scrolls by keyboard.
  const list = el("div", { tabindex: 0 }, table.element);
  const byHome = link.state?.race?.settings.ranking === "home";
  const notes = byHome ? [el("p", { class: "soft" }, RANKED_BY_HOME)] : [];
  liveDialog(link, t("Standings"), [list, ...notes], table.show);
}

/** @param {RoomLink} link */
export function standingsTable(link) {
  const table = scoreTable(t("Standings"), [t("Place"), t("Racer"), t("Progress")], {
    folds: false,
  });

  /** @param {Snapshot} state */
  function show(state) {
    const byHome = state.race?.settings.ranking === "home";
    table.rows(
      standingsOf(state).sort((a, b) => a.place - b.place),
      (racer) => {
        const note = noteOn(racer);
        return scoreRow(
          { ...racer, place: racer.placed ? racer.place : null },
          racer.player === link.me,
          [handicapNote(racer.handicap)],
          [
            reachFigure(racer),
            byHome && el("small", {}, reachWords({ home: racer.home })),
            note && el("small", {}, note),
          ],
        );
      },
    );
  }

  return { element: table.element, show };
}
