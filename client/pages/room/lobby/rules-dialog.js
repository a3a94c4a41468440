import { t, tn } from "../../../i18n/index.js";
import { openDialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { rulesTitle } from "../../../ui/settings-words.js";

/** @import { Settings } from "../../../net/protocol.js" */

/**
 * All that a newcomer needs for this room's race, without leaving the room.
 * @param {Settings} settings
 */
export function showRules(settings) {
  const { variant, cells, rounds } = settings;
  const rules = [
    t("Send all 52 cards home: each suit to its foundation, from ace to king."),
    variant === "freecell"
      ? t("In a column, a card goes on the next higher one of the other colour.")
      : t("In a column, a card goes on the next higher one of its own suit."),
    variant === "eight_off"
      ? t("An empty column takes only a king.")
      : t("An empty column takes any card."),
    cells > 0 &&
      tn(
        "There is room for {n} card in the cells, one in each.",
        "There is room for {n} cards in the cells, one in each.",
        cells,
      ),
    t("Everyone gets the same deal. Finishers are placed by time, the rest by cards home."),
    rounds > 1 && t("Each round gives a point for racing, and one for each rival beaten."),
  ];
  openDialog(
    t("Rules of {game}", { game: rulesTitle(settings) }),
    el(
      "ul",
      { class: "stack rules-list" },
      rules.map((rule) => rule && el("li", {}, rule)),
    ),
    el("a", { href: "how-to-play", target: "_blank" }, t("The full guide, in a new tab")),
  );
}
