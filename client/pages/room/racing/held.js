import { t } from "../../../i18n/index.js";
import { entrantOf } from "../../../net/games.js";
import { el, setText } from "../../../ui/dom.js";
import { formatClock } from "../../../ui/format.js";
import { standingsTable } from "./standings-dialog.js";

/** @import { Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */
/** @import { Screen } from "../../../race/screen.js" */
/** @import { ScreenChoice } from "../screens.js" */

/**
 * What a racer sees while others have their head start: their progress, and no cards.
 * @param {RoomLink} link
 * @param {ScreenChoice} choice
 * @returns {Screen}
 */
export function held(link, choice) {
  const timer = el("p", { class: "held-timer figures", role: "timer" });
  const warmUp = el("button", { onclick: () => choice.warmUp(true) }, t("Warm up"));
  const standings = standingsTable(link);
  const element = el(
    "section",
    { class: "stack held" },
    el(
      "div",
      { class: "countdown" },
      el("h1", { tabindex: -1 }, t("Your cards come in")),
      timer,
      el("p", {}, t("Others have a head start. The first to finish wins.")),
      warmUp,
    ),
    el("div", { class: "panel" }, standings.element),
  );

  /** It rests on one second until the cards arrive. @param {Snapshot} state */
  function tick({ race }) {
    const left = (race?.starts_at ?? 0) + (entrantOf(race, link.me)?.wait_ms ?? 0) - link.now();
    setText(timer, formatClock(Math.max(1, Math.ceil(left / 1000)) * 1000));
    warmUp.disabled = choice.timeToSpare() <= 0;
  }

  return { element, show: standings.show, tick };
}
