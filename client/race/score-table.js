import { t } from "../i18n/index.js";
import { el, setText } from "../ui/dom.js";
import { racerName } from "./racer-name.js";

/** @import { Child } from "../ui/dom.js" */

/** With the reader's own line, these leave room on a phone for what comes next. */
const FIRST_LINES = { tall: 5, short: 3 };
const shortScreen = matchMedia("(max-height: 44rem)");

/**
 * A table of place, racer and figures. A long one is folded to its top and the reader's own line.
 * @param {string} label
 * @param {string[]} headings
 * @param {{folds?: boolean}} [how]
 */
export function scoreTable(label, headings, { folds = true } = {}) {
  const body = el("tbody");
  // The first heading is wider than its figures, and names need the room.
  const head = headings.map((words, column) =>
    el("th", { scope: "col" }, column ? words : el("span", { class: "visually-hidden" }, words)),
  );
  const fold = el("button", { class: "link", onclick: toggle });
  const foot = el(
    "tfoot",
    { hidden: true },
    el("tr", {}, el("td", { colspan: head.length }, fold)),
  );
  const element = el(
    "table",
    { class: "scores score-table", "aria-label": label },
    el("thead", {}, el("tr", {}, head)),
    body,
    foot,
  );
  let shown = "";
  let unfolded = false;

  function toggle() {
    unfolded = !unfolded;
    applyFold();
  }

  function applyFold() {
    const all = [...body.rows];
    const mine = all.findIndex((row) => row.classList.contains("mine"));
    const low = shortScreen.matches && mine >= FIRST_LINES.tall;
    const rest = all.slice(FIRST_LINES[low ? "short" : "tall"]).filter((row) => row !== all[mine]);
    // The button would take as much room as a single line.
    foot.hidden = !folds || rest.length < 2;
    for (const row of rest) row.hidden = !unfolded && !foot.hidden;
    setText(fold, unfolded ? t("Show fewer") : t("Show all {count}", { count: all.length }));
  }

  /**
   * Rebuilds the rows only if the lines have changed.
   * @template Line
   * @param {Line[]} lines
   * @param {(line: Line) => HTMLElement} build
   */
  function rows(lines, build) {
    const wanted = JSON.stringify(lines);
    if (wanted === shown) return;
    shown = wanted;
    body.replaceChildren(...lines.map(build));
    applyFold();
  }

  return { element, rows };
}

/**
 * @param {{player: string, name: string, bot: boolean, place: number | null}} racer
 * @param {boolean} mine
 * @param {Child[]} notes Under the name.
 * @param {...Child[]} cells
 */
export function scoreRow(racer, mine, notes, ...cells) {
  const { place } = racer;
  return el(
    "tr",
    { class: mine && "mine" },
    el("td", {}, place !== null && el("span", { class: "place", "data-place": place }, place)),
    el("th", { scope: "row" }, racerName(racer), notes),
    cells.map((cell) => el("td", {}, cell)),
  );
}
