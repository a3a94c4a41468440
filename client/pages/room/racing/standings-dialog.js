import { t, tc } from "../../../i18n/index.js";
import { handicapNote } from "../../../race/handicaps.js";
import { reachFigure } from "../../../race/progress.js";
import { scoreRow, scoreTable } from "../../../race/score-table.js";
import { noteOn, standingsOf } from "../../../race/standings.js";
import { el, setText } from "../../../ui/dom.js";
import { liveDialog } from "../live-dialog.js";

/** @import { Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

/**
 * The whole field, of which the row above the cards has room for a few.
 * @param {RoomLink} link
 */
export function showStandings(link) {
  const table = standingsTable(link);
  // Takes the focus, so that a long list opens at its top and scrolls by keyboard.
  const list = el("div", { tabindex: 0 }, table.element);
  liveDialog(link, t("Standings"), [list], table.show);
}

/** @param {RoomLink} link */
export function standingsTable(link) {
  const table = scoreTable(t("Standings"), [t("Place"), t("Racer"), ""], { folds: false });
  const reach = /** @type {HTMLElement} */ (table.element.querySelector("thead th:last-child"));

  /** @param {Snapshot} state */
  function show(state) {
    const byProgress = state.race?.settings.ranking === "progress";
    setText(reach, byProgress ? t("Progress") : tc("cards on the foundations", "Home"));
    table.rows(
      standingsOf(state).sort((a, b) => a.place - b.place),
      (racer) => {
        const note = noteOn(racer);
        return scoreRow(
          { ...racer, place: racer.placed ? racer.place : null },
          racer.player === link.me,
          [handicapNote(racer.handicap)],
          [reachFigure(racer), note && el("small", {}, note)],
        );
      },
    );
  }

  return { element: table.element, show };
}
