import { rich } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { teamTitle } from "../../race/teams.js";
import { el } from "../../ui/dom.js";
import { formatNumber, richList } from "../../ui/format.js";

/** @import { Wire } from "../../net/protocol.js" */

/** Tells what a race did to a knockout, or what each team scored in it. @param {Wire["Round"]} round */
export function formNotes({ scores, excused = [], teams = [], knocked_out = [], champions = [] }) {
  /** @param {string[]} players */
  const names = (players) =>
    richList(
      [...scores, ...excused]
        .filter(({ player }) => players.includes(player))
        .map((row) => el("bdi", {}, nameOf(row))),
    );
  const points = teams.flatMap(({ team, points }, index) => [
    index ? " · " : "",
    teamTitle(team),
    `\u00a0${formatNumber(points)}`,
  ]);
  return [
    teams.length > 0 && points,
    knocked_out.length > 0 && rich("Knocked out: {names}", { names: names(knocked_out) }),
    champions.length > 0 && rich("Won the knockout: {names}", { names: names(champions) }),
  ].flatMap((note) => (note ? [el("p", { class: "soft" }, note)] : []));
}
