import { racerName } from "../../race/racer-name.js";
import { el, setText } from "../../ui/dom.js";
import { keyedList } from "../../ui/list.js";
import { report } from "../../ui/toast.js";
import { chooseBot } from "./bot-dialog.js";
import { showHostTools } from "./host-tools.js";
import { mutedForMe } from "./muting.js";
import { showPerson } from "./person-dialog.js";

/** @import { Player, Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/**
 * Who has a seat, whether each is here and ready, and how many more are watching.
 * @param {RoomLink} link
 */
export function roster(link) {
  const count = el("span", { class: "soft figures" });
  const leave = el("button", { class: "quiet", onclick: () => report(link.leave()) }, "Leave seat");
  const list = el("ul", { "aria-label": "Players" });
  const showPlayers = keyedList(
    list,
    // Renaming is rare enough to take a new row.
    ({ id, name }) => `${id} ${name}`,
    (/** @type {Player} */ player) => row(link, player),
  );
  const addBot = el("button", { class: "link", onclick: () => chooseBot(link) }, "Add a bot");
  const tools = el("button", { class: "link", onclick: () => showHostTools(link) }, "Host tools");
  const spectators = el("span", { class: "soft figures roster-spectators" });
  const foot = el("p", { class: "links" }, addBot, tools, spectators);
  const element = el(
    "section",
    { class: "panel roster" },
    el("div", { class: "roster-title" }, el("h2", {}, "Players"), count, leave),
    foot,
    list,
  );

  /** @param {Snapshot} state */
  function show({ room, seat, spectators: watching }) {
    setText(count, `${room.players.length} of ${room.settings.seats}`);
    setText(spectators, watching ? `${watching} watching` : "");
    leave.hidden = seat !== "here";
    tools.hidden = !room.hosting;
    addBot.hidden = tools.hidden || room.phase === "racing" || room.phase === "countdown";
    foot.hidden = tools.hidden && !watching;
    showPlayers(room.players);
  }

  return { element, show };
}

/** @param {RoomLink} link @param {Player} player */
function row(link, { id, name, bot }) {
  const badge = (/** @type {string} */ words) => el("span", { class: "badge" }, words);
  const [you, host, muted] = [badge("You"), badge("Host"), badge("Muted")];
  const status = el("span", { class: "roster-status" });
  const more = el("button", { class: "quiet", "aria-label": `Options for ${name}` });
  more.addEventListener("click", () => showPerson(link, { id, name }));
  const who = racerName({ player: id, name, bot: Boolean(bot) });
  who.append(you, host, muted);
  const element = el("li", {}, who, status, more);

  /** @param {Player} player */
  function show(player) {
    if (!link.state) return;
    const { room } = link.state;
    const words = statusOf(player, link.state);
    setText(status, words);
    element.dataset.status = words.toLowerCase();
    you.hidden = id !== link.me;
    host.hidden = id !== room.host;
    muted.hidden = !room.muted.includes(id) && !mutedForMe.has(id);
    more.disabled = id === link.me || (Boolean(bot) && !room.hosting);
  }

  return { element, show };
}

/** @param {Player} player @param {Snapshot} state */
function statusOf({ id, present, ready }, { room, racers }) {
  if (!present) return "Away";
  if (room.phase !== "racing") return ready ? "Ready" : "Here";
  const racer = racers.find(({ player }) => player === id);
  return !racer ? "Next race" : racer.outcome ? "Done" : "Racing";
}
