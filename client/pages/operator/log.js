import { formatMoment } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { ask } from "./asking.js";
import { list, panel, row, viewLink } from "./rows.js";

/** @import { Wire } from "../../net/protocol.js" */

/** Shows a page of the log, the latest first. @param {string} from How many entries to skip. */
export async function logView(from) {
  const offset = Number(from) || 0;
  /** @type {Wire["OperatorLog"]} */
  const { entries, total } = await ask("GET", `log?offset=${offset}`);
  const next = offset + entries.length;
  const earlier = next < total && viewLink("log", `${next}`, "Earlier entries");
  return [panel("Log", list(entries.map(entryRow), "Nothing has been done yet."), earlier)];
}

/** @param {Wire["LogEntry"]} entry */
function entryRow({ at, by, action, deed: { said, player, room, race } }) {
  const facts = [
    formatMoment(at),
    by,
    action.replaceAll("_", " "),
    player && viewLink("player", player, "player"),
    room && viewLink("room", room, "room"),
    race && viewLink("search", race, "race"),
  ];
  return row(
    el("bdi", { dir: "ltr" }, said),
    facts.filter(Boolean).flatMap((fact, index) => [index > 0 && " · ", fact]),
  );
}
