import { t } from "../i18n/index.js";
import { racerLine } from "../race/racer-line.js";
import { smallTable } from "../table/table.js";
import { el, setText } from "../ui/dom.js";
import { keyedList } from "../ui/list.js";

/** @import { RoomLink } from "../net/room.js" */
/** @import { Standing } from "../race/standings.js" */

const SLIDING = { duration: 600, easing: "ease-in-out" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Racers' boards, each under its racer's name and progress; or only those, where boards are hidden.
 * The page's own CSS lays them out.
 * @param {RoomLink} link
 * @param {(player: string) => void} [pick] Makes each board a button, and this tab's player "You".
 */
export function boards(link, pick) {
  /** @type {string | null} */
  let enlarged = null;
  let order = "";
  const element = el("ul", { class: "boards", "aria-label": t("Racers") });
  const showTiles = keyedList(element, ({ player }) => player, tile);

  /** @param {Standing} standing */
  function tile({ player }) {
    const place = el("span", { class: "place", "aria-hidden": "true" });
    const line = racerLine({ player });
    const table = smallTable();
    const head = el(pick ? "button" : "div", { class: "board-head" }, place, line.element);
    const element = el("li", { class: "board" }, head, table);
    head.addEventListener("click", () => {
      pick?.(player);
      element.scrollIntoView({ block: "nearest" });
    });

    /** @param {Standing} racer */
    function show(racer) {
      const board = link.watched?.of(player).board;
      setText(place, racer.placed ? `${racer.place}` : "–");
      place.dataset.place = racer.leads ? "1" : "";
      line.show(racer, Boolean(pick) && !link.watchOnly && player === link.me);
      table.hidden = !board;
      element.classList.toggle("large", Boolean(board) && enlarged === player);
      if (board) table.show(board);
      if (!pick) return;
      head.toggleAttribute("disabled", !board);
      head.setAttribute("aria-pressed", String(enlarged === player));
    }

    return { element, show };
  }

  /** @param {Standing[]} standings @param {string | null} [large] A player's id. */
  function show(standings, large = null) {
    enlarged = large;
    const before = order;
    order = standings.map(({ player }) => player).join();
    if (order === before) showTiles(standings);
    else slide(element, () => showTiles(standings));
  }

  return { element, show };
}

/**
 * Lets a list's items glide to where a change puts them, and keeps the focus, which a move drops.
 * @param {HTMLElement} list
 * @param {() => void} change
 */
function slide(list, change) {
  const focused = document.activeElement;
  const places = [...list.children].map((item) => ({ item, from: item.getBoundingClientRect() }));
  change();
  if (focused instanceof HTMLElement && list.contains(focused))
    focused.focus({ preventScroll: true });
  if (reducedMotion.matches) return;
  for (const { item, from } of places) {
    const to = item.getBoundingClientRect();
    const [x, y] = [from.x - to.x, from.y - to.y];
    if (from.width && (x || y)) item.animate({ translate: [`${x}px ${y}px`, "0 0"] }, SLIDING);
  }
}
