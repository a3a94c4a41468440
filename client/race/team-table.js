import { t } from "../i18n/index.js";
import { nameOf } from "../i18n/labels.js";
import { el, setText } from "../ui/dom.js";
import { formatNumber, richList, sentences } from "../ui/format.js";
import { scoreTable } from "./score-table.js";
import { teamName, teamTitle } from "./teams.js";

/** @import { TeamLine } from "../net/protocol.js" */

const HOW_SCORED = t("Each race, a team scores the percentage of rivals that its racers beat.");

/** The teams' table, to stand beside the racers'. It hides while it is empty. @param {string} label */
export function teamTable(label = t("Teams")) {
  const { element: table, rows } = scoreTable(label, [t("Place"), t("Team"), t("Points")]);
  const about = el("p", { class: "soft" });
  const element = el("div", { class: "team-table", hidden: true }, table, about);

  /**
   * @param {TeamLine[] | undefined} lines
   * @param {{player: string, name: string}[]} racers Gives the members' names.
   * @param {{me?: string, final?: boolean}} how
   */
  function show(lines = [], racers, { me, final = false }) {
    element.hidden = lines.length === 0;
    setText(about, sentences(final && teamVerdict(lines), HOW_SCORED));
    const named = lines.map((line) => ({
      ...line,
      names: racers.filter(({ player }) => line.members?.includes(player)).map(nameOf),
    }));
    rows(named, ({ team, place, points, members, names }) =>
      el(
        "tr",
        { class: members?.includes(me ?? "") && "mine" },
        el("td", {}, el("span", { class: "place", "data-place": place }, place)),
        el(
          "th",
          { scope: "row" },
          teamTitle(team),
          el("small", {}, richList(names.map((name) => el("bdi", {}, name)))),
        ),
        el("td", {}, formatNumber(points)),
      ),
    );
  }

  return { element, show };
}

/** Says which team won; nothing if there were none. @param {TeamLine[]} lines */
export function teamVerdict([first, second]) {
  if (!second) return "";
  return first.place === second.place
    ? t("The teams are tied.")
    : t("Team {team} won.", { team: teamName(first.team) });
}
