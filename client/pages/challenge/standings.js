import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { scoreRow, scoreTable } from "../../race/score-table.js";
import { copyTable } from "../../race/sharing.js";
import { el, setText } from "../../ui/dom.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @import { Challenge } from "../../net/protocol.js" */

/** The challenge's one table. */
export function standings() {
  const title = el("h2");
  const table = scoreTable(t("Standings"), [t("Place"), t("Racer"), t("Rounds"), t("Points")]);
  const copy = el("button", {}, t("Copy results"));
  const scoring = t("A round gives one point for playing, and one for each rival you beat in it.");
  const element = el(
    "section",
    { class: "panel stack" },
    title,
    table.element,
    el("p", { class: "soft" }, scoring),
    copy,
  );

  /** @param {Challenge} challenge */
  function show({ id, settings, state, table: lines, late }) {
    element.hidden = !lines.length;
    setText(title, state === "closed" ? t("Final table") : t("Standings"));
    table.rows(lines, (line) => {
      const mine = line.player === identity.player?.id;
      const notes = [late.includes(line.player) && el("small", {}, t("Played late"))];
      return scoreRow(line, mine, notes, [`${line.played}/${settings.rounds}`], [line.points]);
    });
    copy.onclick = () =>
      copyTable([settings.name ?? t("Challenge"), rulesTitle(settings)], lines, `c/${id}`);
  }

  return { element, show };
}
