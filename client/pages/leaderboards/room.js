import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { noRacesYet, roomTable } from "../../ranking/room-table.js";
import { el } from "../../ui/dom.js";
import { load } from "../../ui/loading.js";

/** The server rations a table of more races than this, so it is asked for less often. */
const LONG_HISTORY = 100;
const LONG_HISTORY_REST_MS = 60_000;

/** A room's table over all its races. @param {string} code */
export function roomResults(code) {
  // Slashes and dots, even escaped, would lead the request to some other address.
  const room = encodeURIComponent(code.replace(/[./]/g, "-"));
  const table = el("div");
  const element = el("section", { class: "panel stack", "aria-label": t("The room’s table") });
  let shown = "";
  let restsUntil = 0;

  async function fetchTable() {
    const past = await identity.ask("GET", `rooms/${room}/history?limit=1`);
    restsUntil = past.races > LONG_HISTORY ? Date.now() + LONG_HISTORY_REST_MS : 0;
    const latest = JSON.stringify(past.table);
    if (latest === shown) return past;
    shown = latest;
    table.replaceChildren(
      past.evenings.length ? roomTable(past.table, identity.player?.id) : noRacesYet(),
    );
    return past;
  }

  async function open() {
    history.replaceState(null, "", `leaderboards?room=${room}`);
    await load(
      element,
      { waiting: t("Finding the room"), failed: t("No table to show") },
      async () => {
        await identity.load();
        const { name } = await fetchTable();
        return [
          el("h2", {}, el("bdi", {}, name ?? t("Room {code}", { code: code.toUpperCase() }))),
          table,
          el(
            "div",
            { class: "row" },
            el("a", { class: "button", href: `r/${room}` }, t("Go to the room")),
            el("a", { class: "button quiet", href: `r/${room}/history` }, t("Its races")),
          ),
        ];
      },
    );
  }

  /** A code that was wrong is not tried again unasked, since wrong codes are rationed. */
  const refresh = async () => table.isConnected && Date.now() >= restsUntil && fetchTable();

  return { element, open, refresh };
}
