import { t, tc, tn } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { entrantOf } from "../../net/games.js";
import { handicapNote, handicapWords } from "../../race/handicaps.js";
import { knockoutUnderWay, whySidelined } from "../../race/knockout.js";
import { can } from "../../race/modes.js";
import { racerName } from "../../race/racer-name.js";
import { el, setText } from "../../ui/dom.js";
import { keyedList } from "../../ui/list.js";
import { report } from "../../ui/toast.js";
import { chooseBot } from "./bot-dialog.js";
import { mutedForMe } from "./chat/muting.js";
import { showHandicaps } from "./handicap-dialog.js";
import { showHostTools } from "./host-tools.js";
import { showPerson } from "./person-dialog.js";

/** @import { Player, Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

const STATUSES = {
  away: tc("player's status", "Away"),
  here: tc("player's status", "Here"),
  ready: tc("player's status", "Ready"),
  racing: tc("player's status", "Racing"),
  held: tc("racer", "Waiting"),
  done: tc("player's status", "Done"),
  next: tc("player's status", "Next race"),
  out: tc("knockout", "Out"),
  late: tc("player's status", "Watching"),
};

/**
 * Who has a seat, whether each is here and ready, and how many more are watching.
 * @param {RoomLink} link
 */
export function roster(link) {
  const count = el("span", { class: "soft figures" });
  const leave = el(
    "button",
    { class: "quiet", onclick: () => report(link.leave()) },
    t("Leave seat"),
  );
  const list = el("ul", { "aria-label": t("Players") });
  const showPlayers = keyedList(
    list,
    // Renaming and changing sides are rare enough to take a new row.
    ({ id, name, team }) => `${id} ${name} ${team}`,
    (/** @type {Player} */ player) => row(link, player),
  );
  const addBot = el("button", { class: "link", onclick: () => chooseBot(link) }, t("Add a bot"));
  const tools = el(
    "button",
    { class: "link", onclick: () => showHostTools(link) },
    t("Host tools"),
  );
  const even = el("button", { class: "link", onclick: () => showHandicaps(link) }, t("Handicaps"));
  const showTeams = async () => (await import("./team-dialog.js")).showTeams(link);
  const sides = el("button", { class: "link", onclick: () => report(showTeams()) }, t("Teams"));
  const spectators = el("span", { class: "soft figures roster-spectators" });
  const foot = el("p", { class: "links" }, sides, addBot, even, tools, spectators);
  const element = el(
    "section",
    { class: "panel roster" },
    el("div", { class: "roster-title" }, el("h2", {}, t("Players")), count, leave),
    list,
    foot,
  );

  /** @param {Snapshot} state */
  function show({ room, seat, spectators: watching }) {
    setText(
      count,
      t("{taken} of {seats}", { taken: room.players.length, seats: room.settings.seats }),
    );
    setText(spectators, watching ? tn("{n} watching", "{n} watching", watching) : "");
    leave.hidden = seat !== "here";
    tools.hidden = !room.hosting;
    const between = room.phase === "lobby" || room.phase === "results";
    // A season's final would refuse a bot, and in any other knockout it could only watch.
    const fieldIsFixed = Boolean(room.finalists?.length || knockoutUnderWay(room));
    addBot.hidden = tools.hidden || !between || fieldIsFixed;
    even.hidden = !between || !can(room, "configure") || room.players.length < 2;
    sides.hidden = !room.settings.teams || !between || (leave.hidden && tools.hidden);
    foot.hidden = tools.hidden && sides.hidden && !watching;
    showPlayers(room.players);
  }

  return { element, show };
}

/** @param {RoomLink} link @param {Player} player */
function row(link, { id, name, bot, team }) {
  const badge = (/** @type {string} */ words) => el("span", { class: "badge" }, words);
  const [you, host, muted] = [badge(t("You")), badge(t("Host")), badge(tc("badge", "Muted"))];
  const status = el("span", { class: "roster-status" });
  const label = t("Options for {name}", { name: nameOf({ id, name }) });
  const more = el("button", { class: "quiet", "aria-label": label });
  more.addEventListener("click", () => showPerson(link, { id, name }));
  const who = racerName({ player: id, name, bot: Boolean(bot), team });
  const help = handicapNote();
  who.append(you, host, muted, help);
  const element = el("li", {}, who, status, more);

  /** @param {Player} player */
  function show(player) {
    if (!link.state) return;
    const { room } = link.state;
    const doing = statusOf(player, link.state);
    setText(status, STATUSES[doing]);
    const { handicap } = (room.phase === "racing" && entrantOf(link.state.race, id)) || player;
    setText(help, handicapWords(handicap));
    element.dataset.status = doing;
    you.hidden = id !== link.me;
    host.hidden = id !== room.host;
    muted.hidden = !room.muted.includes(id) && !mutedForMe.has(id);
    more.disabled = id === link.me || (Boolean(bot) && !room.hosting);
  }

  return { element, show };
}

/** @param {Player} player @param {Snapshot} state */
function statusOf({ id, present, ready }, { room, racers }) {
  if (!present) return "away";
  const sidelined = whySidelined(room, id);
  if (sidelined) return sidelined;
  if (room.phase !== "racing") return ready ? "ready" : "here";
  const racer = racers.find(({ player }) => player === id);
  return !racer ? "next" : racer.outcome ? "done" : racer.held ? "held" : "racing";
}
