import { Table } from "../../table/table.js";
import { el, setText } from "../../ui/dom.js";
import { ordinal } from "../../ui/format.js";
import { keyedList } from "../../ui/list.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { dealLabel } from "./deal-label.js";
import { racerLine } from "./racer-line.js";
import { standingsOf } from "./standings.js";
import { timeLeft } from "./time-left.js";

/** @import { Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */
/** @import { Screen } from "./screens.js" */
/** @import { Standing } from "./standings.js" */

/** A rare longer column is squeezed, so that the cards can be large the rest of the time. */
const ROOM_FOR_CARDS = 14;
const ONE_ROW_HOLDS = 3;
const SEALED = "In this race only those who have finished see the boards.";
const STILL_RACING = "You are in this race, so the other boards are hidden from you.";

/**
 * Every racer's board, any one of them large. Boards keep their starting order, whoever leads, so
 * that an eye or a finger can follow one.
 * @param {RoomLink} link
 * @returns {Screen}
 */
export function watch(link) {
  /** The player whose board is large. @type {string | null} */
  let enlarged = null;
  const title = el("h1", { tabindex: -1 });
  const about = el("p", { class: "soft" });
  const clock = timeLeft(link);
  const grid = el("ul", { class: "boards", "aria-label": "Racers" });
  const showTiles = keyedList(grid, ({ player }) => player, tile);
  const element = el(
    "section",
    { class: "stack watch" },
    el("div", {}, el("div", { class: "screen-title" }, title, clock.element), about),
    grid,
  );

  /** @param {Standing} standing */
  function tile({ player }) {
    const place = el("span", { class: "place", "aria-hidden": "true" });
    const line = racerLine();
    const table = Object.assign(new Table(), { depth: ROOM_FOR_CARDS });
    const button = el("button", { onclick: toggle }, place, line.element);
    const element = el("li", { class: "board" }, button, table);

    function toggle() {
      enlarged = enlarged === player ? null : player;
      if (link.state) show(link.state);
      element.scrollIntoView({ block: "nearest" });
    }

    /** @param {Standing} racer */
    function showRacer(racer) {
      const board = link.watched?.of(player).board;
      setText(place, `${racer.place}`);
      place.dataset.place = racer.leads ? "1" : "";
      line.show(racer, player === link.me);
      table.hidden = button.disabled = !board;
      button.setAttribute("aria-pressed", String(enlarged === player));
      element.classList.toggle("large", Boolean(board) && enlarged === player);
      if (board) table.show(board);
    }

    return { element, show: showRacer };
  }

  /** @param {Snapshot} state */
  function show(state) {
    if (!state.race) return;
    const standings = standingsOf(state);
    const mine = standings.find(({ player }) => player === link.me);
    setText(title, headline(mine));
    const hidden = state.race.settings.boards === "sealed" ? SEALED : STILL_RACING;
    const deal = `${rulesTitle(state.race.settings)} · ${dealLabel(state.race)}`;
    setText(about, state.sees_boards ? deal : `${deal}. ${hidden}`);
    const few = standings.length <= ONE_ROW_HOLDS;
    const across = few ? standings.length : Math.ceil(Math.sqrt(standings.length));
    grid.classList.toggle("few", few);
    grid.style.setProperty("--across", `${across}`);
    showTiles(standings);
  }

  return { element, show, tick: clock.tick };
}

/** @param {Standing} [mine] */
function headline(mine) {
  if (mine?.outcome === "finished") return `You finished ${ordinal(mine.place)}`;
  if (mine?.outcome === "stuck") return "No move was left";
  return mine?.outcome ? "You gave up" : "Live race";
}
