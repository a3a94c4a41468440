import { t, tc } from "../../../i18n/index.js";
import { reachFigure } from "../../../race/progress.js";
import { scoreRow, scoreTable } from "../../../race/score-table.js";
import { noteOn, standingsOf } from "../../../race/standings.js";
import { el } from "../../../ui/dom.js";
import { liveDialog } from "../live-dialog.js";

/** @import { RoomLink } from "../../../net/room.js" */

/**
 * The whole field, of which the row above the cards has room for a few.
 * @param {RoomLink} link
 */
export function showStandings(link) {
  const byProgress = link.state?.race?.settings.ranking === "progress";
  const reach = byProgress ? t("Progress") : tc("cards on the foundations", "Home");
  const headings = [t("Place"), t("Racer"), reach];
  const table = scoreTable(t("Standings"), headings, { folds: false });
  // Takes the focus, so that a long list opens at its top and scrolls by keyboard.
  const list = el("div", { tabindex: 0 }, table.element);
  liveDialog(link, t("Standings"), [list], (state) =>
    table.rows(
      standingsOf(state).sort((a, b) => a.place - b.place),
      (racer) => {
        const note = noteOn(racer);
        return scoreRow(
          { ...racer, place: racer.placed ? racer.place : null },
          racer.player === link.me,
          [],
          [reachFigure(racer), note && el("small", {}, note)],
        );
      },
    ),
  );
}
