import { identity } from "../../net/identity.js";
import { load } from "../../replay/loading.js";
import { el } from "../../ui/dom.js";
import { stateView } from "../../ui/state.js";
import { standings } from "../history/standings.js";

/** A room's table over all its races. @param {string} code */
export function roomTable(code) {
  const room = encodeURIComponent(code);
  const table = el("div");
  const element = el("section", { class: "panel stack", "aria-label": "The room’s table" });
  let shown = "";

  async function fetchTable() {
    const history = await identity.ask("GET", `rooms/${room}/history`);
    const latest = JSON.stringify(history.table);
    if (latest === shown) return history;
    shown = latest;
    const message = "The room’s table starts when its first race ends.";
    table.replaceChildren(
      history.evenings.length
        ? standings(history.table, identity.player?.id)
        : stateView("empty", { title: "No races yet", message }),
    );
    return history;
  }

  async function open() {
    history.replaceState(null, "", `leaderboards?room=${room}`);
    await load(element, { waiting: "Finding the room", failed: "No table to show" }, async () => {
      await identity.load();
      const { name } = await fetchTable();
      return [
        el("h2", {}, el("bdi", {}, name ?? `Room ${code.toUpperCase()}`)),
        table,
        el(
          "div",
          { class: "row" },
          el("a", { class: "button", href: `r/${room}` }, "Go to the room"),
          el("a", { class: "button quiet", href: `r/${room}/history` }, "Its races"),
        ),
      ];
    });
  }

  /** A code that was wrong is not tried again unasked, since wrong codes are rationed. */
  const refresh = async () => table.isConnected && fetchTable();

  return { element, open, refresh };
}
