import { tn } from "../i18n/index.js";
import { nameOf } from "../i18n/labels.js";
import { racerName } from "../race/racer-name.js";
import { teamTitle } from "../race/teams.js";
import { track } from "../race/track.js";
import { el, setText } from "../ui/dom.js";
import { keyedList } from "../ui/list.js";

/** @import { Rung } from "./rungs.js" */

const OVERTAKING = { duration: 450, easing: "ease-in-out" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * People in order, each with one figure. It is sized by its font, and hides while it is empty.
 * @param {string} title
 * @param {() => number} limit How many to name; the rest are counted.
 */
export function ladder(title, limit) {
  const list = el("ol", { "aria-label": title });
  const rest = el("p", { class: "ladder-rest" });
  const element = el("div", { class: "ladder" }, el("h2", {}, title), list, rest);
  const showRows = keyedList(list, ({ player, team }) => `${player} ${team}`, row);

  /** @param {Rung[]} rungs */
  function show(rungs) {
    const [before, most] = [[...list.children], limit()];
    showRows(rungs.slice(0, most));
    const unnamed = rungs.length - most;
    setText(rest, unnamed > 0 ? tn("and {n} more", "and {n} more", unnamed) : "");
    element.hidden = rungs.length === 0;
    if (reducedMotion.matches) return;
    for (const [index, moved] of [...list.children].entries()) {
      const from = before.indexOf(moved);
      if (from < 0 || from === index) continue;
      moved.animate({ translate: [`0 ${(from - index) * 100}%`, "0 0"] }, OVERTAKING);
    }
  }

  return { element, show };
}

/** @param {Rung} first */
function row(first) {
  const place = el("span", { class: "place" });
  const who = first.isTeam && first.team ? teamTitle(first.team) : racerName(first);
  const name = /** @type {HTMLElement} */ (who.querySelector("bdi"));
  const figure = el("b", { class: "figures" });
  const way = track(first);
  const line = el("div", {}, el("p", {}, who, figure), way.element);

  /** @param {Rung} rung */
  function show(rung) {
    setText(place, rung.place === null ? "–" : `${rung.place ?? ""}`);
    setText(name, nameOf(rung));
    setText(figure, rung.figure);
    place.hidden = rung.place === undefined;
    place.dataset.place = rung.leads ? "1" : "";
    way.element.hidden = rung.way === undefined;
    way.show(rung.way ?? 0);
  }

  return { element: el("li", { class: first.mine && "mine" }, place, line), show };
}
