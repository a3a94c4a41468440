import { formatMoment } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { formatNumber } from "../../ui/format.js";
import { report } from "../../ui/toast.js";
import { ask, news } from "./asking.js";
import { aside, counted, list, panel, roomRow } from "./rows.js";

/** @import { Wire } from "../../net/protocol.js" */

/** Shows what is live, what is stored and who is signed in. */
export async function overviewView() {
  /** @type {Wire["Overview"]} */
  const { sockets, rooms, busiest, storage, backup, sessions } = await ask("GET", "overview");
  const live = busiest.map((each) => roomRow(each.room, counted(each.sockets, "connection")));
  return [
    panel(
      "Live",
      figures({ Connections: formatNumber(sockets), "Rooms in use": formatNumber(rooms) }),
      list(live, "Nobody is in a room just now."),
    ),
    storagePanel(storage),
    backupPanel(backup),
    panel(
      "Access",
      aside(`${counted(sessions, "session")} of this page ${sessions === 1 ? "is" : "are"} open.`),
      el(
        "div",
        { class: "row" },
        signOut("Sign out", "sign-out"),
        signOut("Sign out everywhere", "sign-out-everywhere"),
      ),
    ),
  ];
}

/** @param {Wire["StorageView"]} storage */
function storagePanel({ used_bytes, share, entries, replays, guests }) {
  return panel(
    "Storage",
    figures({
      "Memory in use": formatSize(used_bytes),
      "Of the budget": share === null ? "None set" : formatNumber(share, { style: "percent" }),
      "Ledger entries": formatNumber(entries),
      Replays: formatNumber(replays),
      "Guests yet to race": formatNumber(guests),
    }),
  );
}

/** @param {Wire["BackupView"]} backup */
function backupPanel({ scheduled, saved_at, path, bytes, problem }) {
  return panel(
    "Last backup",
    problem && el("p", { class: "problem" }, `The latest attempt failed: ${problem}`),
    el("p", {}, saved_at ? `${formatMoment(saved_at)}, ${formatSize(bytes ?? 0)}` : "None yet."),
    path && aside(path),
    !scheduled &&
      aside(["None is scheduled. Start the server with ", el("code", {}, "--backup-dir"), "."]),
  );
}

/** @param {Record<string, string>} values */
function figures(values) {
  const pairs = Object.entries(values).map(([name, value]) =>
    el("div", {}, el("dt", { class: "soft" }, name), el("dd", {}, value)),
  );
  return el("dl", { class: "operator-figures figures" }, pairs);
}

/** @param {number} bytes */
function formatSize(bytes) {
  const units = ["kilobyte", "megabyte", "gigabyte"];
  const power = Math.min(units.length, Math.floor(Math.log10(Math.max(bytes, 1000)) / 3));
  const style = /** @type {const} */ ({ style: "unit", maximumSignificantDigits: 3 });
  return formatNumber(bytes / 1000 ** power, { ...style, unit: units[power - 1] });
}

/** @param {string} words @param {string} path */
function signOut(words, path) {
  const leave = () => ask("POST", path).then(() => news.dispatchEvent(new Event("signed-out")));
  return el("button", { onclick: () => report(leave()) }, words);
}
