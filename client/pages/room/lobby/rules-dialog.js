import { t } from "../../../i18n/index.js";
import { guideAddress, summaryOf } from "../../../lesson/summaries.js";
import { openDialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { rulesTitle } from "../../../ui/settings-words.js";

/** @import { Settings } from "../../../net/protocol.js" */

/**
 * All that a newcomer needs for this room's race, without leaving the room.
 * @param {Settings} settings
 */
export function showRules(settings) {
  const { rounds } = settings;
  const rules = [
    ...summaryOf(settings),
    settings.ranking === "progress"
      ? t("Everyone gets the same deal. Finishers are placed by time, the rest by their progress.")
      : t("Everyone gets the same deal. Finishers are placed by time, the rest by cards home."),
    rounds > 1 && t("Each round gives a point for racing, and one for each rival beaten."),
  ];
  openDialog(
    t("Rules of {game}", { game: rulesTitle(settings) }),
    el(
      "ul",
      { class: "stack rules-list" },
      rules.map((rule) => rule && el("li", {}, rule)),
    ),
    el("a", { href: guideAddress(settings), target: "_blank" }, t("The full guide, in a new tab")),
  );
}
