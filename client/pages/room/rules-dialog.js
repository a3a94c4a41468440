import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { plural } from "../../ui/format.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @import { Settings } from "../../net/protocol.js" */

/**
 * All that a newcomer needs for this room's race, without leaving the room.
 * @param {Settings} settings
 */
export function showRules(settings) {
  const { variant, cells, rounds } = settings;
  const rules = [
    "Send all 52 cards home: each suit to its foundation, from ace to king.",
    variant === "freecell"
      ? "In a column, a card goes on the next higher one of the other colour."
      : "In a column, a card goes on the next higher one of its own suit.",
    `An empty column takes ${variant === "eight_off" ? "only a king" : "any card"}.`,
    cells > 0 && `There is room for ${plural(cells, "card")} in the cells, one in each.`,
    "Everyone gets the same deal. Finishers are placed by time, the rest by cards home.",
    rounds > 1 && "Each round gives a point for racing, and one for each rival beaten.",
  ];
  openDialog(
    `Rules of ${rulesTitle(settings)}`,
    el(
      "ul",
      { class: "stack rules-list" },
      rules.map((rule) => rule && el("li", {}, rule)),
    ),
    el("a", { href: "how-to-play", target: "_blank" }, "The full guide, in a new tab"),
  );
}
