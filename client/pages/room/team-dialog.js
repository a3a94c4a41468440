// Who is on which team. Players move themselves; the host moves anyone, or has the room choose.

import { t } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { racerName } from "../../race/racer-name.js";
import { teamMark, teamName, teamsOf } from "../../race/teams.js";
import { el, setText } from "../../ui/dom.js";
import { formatNumber } from "../../ui/format.js";
import { keyedList } from "../../ui/list.js";
import { report } from "../../ui/toast.js";
import { liveDialog } from "./live-dialog.js";

/** @import { Player, Team } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/** @param {RoomLink} link */
export function showTeams(link) {
  const teams = teamsOf(link.state?.room.settings.teams ?? 0);
  const sizes = el("p", { class: "soft", role: "status" });
  const onclick = () => report(link.ask({ type: "balance_teams" }));
  const balance = el("button", { onclick }, t("Balance the teams"));
  const list = el("ul", { class: "team-seats", "aria-label": t("Players") });
  const showSeats = keyedList(
    list,
    ({ id, name }) => `${id} ${name}`,
    (/** @type {Player} */ player) => seatRow(link, player, teams),
  );
  liveDialog(link, t("Teams"), [sizes, balance, list], ({ room }, dialog) => {
    const { players, settings, phase } = room;
    if (settings.teams !== teams.length || phase === "countdown") return dialog.close();
    /** @param {Team} team */
    const size = (team) => formatNumber(players.filter((each) => each.team === team).length);
    setText(sizes, teams.map((team) => `${teamName(team)}\u00a0${size(team)}`).join(" · "));
    balance.hidden = !room.hosting;
    showSeats(players);
  });
}

/** @param {RoomLink} link @param {Player} player @param {Team[]} teams */
function seatRow(link, player, teams) {
  const { id, name, bot } = player;
  const buttons = teams.map((team) => {
    const onclick = () => report(link.ask({ type: "set_team", team, player: id }));
    return el("button", { onclick }, teamMark(team));
  });
  const label = t("Team for {name}", { name: nameOf(player) });
  const element = el(
    "li",
    {},
    racerName({ player: id, name, bot: Boolean(bot) }),
    el("div", { role: "group", "aria-label": label }, buttons),
  );

  /** @param {Player} latest */
  function show(latest) {
    buttons.forEach((button, index) => {
      button.ariaPressed = `${teams[index] === latest.team}`;
      button.disabled = id !== link.me && !link.state?.room.hosting;
    });
  }

  return { element, show };
}
