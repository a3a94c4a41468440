import { t } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { placeOf } from "../../race/statuses.js";
import { DECK } from "../../rules/index.js";
import { el, svg } from "../../ui/dom.js";
import { formatClock } from "../../ui/format.js";
import { racerLine } from "./lines.js";

/** @import { Replay } from "./replay.js" */

const MILESTONES = [13, 26, 39, 52];
const MARGIN = { top: 10, right: 14, bottom: 24, left: 26 };
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];
const LEAST_TICK_PX = 56;

/**
 * Cards home over time. It is drawn in pixels for its box, so that its text is one size everywhere.
 * @param {Replay[]} replays
 * @param {number} length In milliseconds.
 * @param {(time: number) => void} seek
 */
export function chart(replays, length, seek) {
  let [width, height, time] = [0, 0, 0];
  let chosen = new Set(replays);
  const picture = svg("svg", { role: "img", "aria-label": t("Chart of cards home over time") });
  const element = el("div", { class: "chart" }, picture);
  const playhead = svg("line", { class: "chart-playhead", y1: MARGIN.top });
  const across = () => width - MARGIN.left - MARGIN.right;
  const x = (/** @type {number} */ at) => MARGIN.left + (at / length) * across();
  const y = (/** @type {number} */ home) =>
    MARGIN.top + (1 - home / DECK.length) * (height - MARGIN.top - MARGIN.bottom);

  function axes() {
    const seconds = TICK_SECONDS.find((each) => x(each * 1000) - x(0) >= LEAST_TICK_PX);
    const every = seconds ? seconds * 1000 : length;
    const ticks = Array.from({ length: Math.floor(length / every) + 1 }, (_, n) => n * every);
    return [
      ...[0, ...MILESTONES].flatMap((home) => [
        svg("line", { x1: x(0), x2: x(length), y1: y(home), y2: y(home) }),
        svg("text", { x: x(0) - 8, y: y(home) + 4, "text-anchor": "end" }, home),
      ]),
      ...ticks.map((at) =>
        svg("text", { x: x(at), y: height - 4, "text-anchor": "middle" }, formatClock(at)),
      ),
    ];
  }

  /** @param {Replay} replay */
  function plot(replay) {
    const { moments, last, endsAt, index } = replay;
    const steps = moments
      .filter(({ board }, n) => n && board.home !== moments[n - 1].board.home)
      .map(({ at, board }) => `H${x(at)}V${y(board.home)}`);
    const end = { x: x(endsAt), y: y(last.board.home) };
    const line = racerLine(index, `M${x(0)} ${y(0)}${steps.join("")}H${end.x}`, end);
    line.classList.toggle("faint", !chosen.has(replay));
    return line;
  }

  function draw() {
    if (!width) return;
    // The chosen go on top, and among them the better placed.
    const order = [...replays].reverse().sort((a, b) => +chosen.has(a) - +chosen.has(b));
    playhead.setAttribute("y2", `${y(0)}`);
    picture.replaceChildren(...axes(), playhead, ...order.map(plot));
    showTime(time);
  }

  /** @param {number} at */
  function showTime(at) {
    time = at;
    playhead.setAttribute("transform", `translate(${x(at)})`);
  }

  /** @param {Set<Replay>} these */
  function choose(these) {
    chosen = these;
    draw();
  }

  element.addEventListener("click", ({ clientX }) => {
    seek(((clientX - element.getBoundingClientRect().left - x(0)) / across()) * length);
  });
  new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    draw();
  }).observe(element);
  return { element, showTime, choose };
}

/** The chart in words: when each racer first had so many cards home. @param {Replay[]} replays */
export function splits(replays) {
  const headings = [t("Place"), t("Racer"), ...MILESTONES].map((words) =>
    el("th", { scope: "col" }, words),
  );
  const rows = replays.map(({ result, moments }) =>
    el(
      "tr",
      {},
      el("td", {}, placeOf(result) ?? "–"),
      el("th", { scope: "row" }, el("bdi", {}, nameOf(result))),
      MILESTONES.map((home) => {
        const reached = moments.find(({ board }) => board.home >= home);
        return el("td", {}, reached ? formatClock(reached.at) : "–");
      }),
    ),
  );
  return el(
    "details",
    { class: "splits" },
    el("summary", {}, t("As a table")),
    el(
      "table",
      { class: "scores" },
      el("caption", {}, t("When each racer first had 13, 26, 39 and 52 cards home.")),
      el("thead", {}, el("tr", {}, headings)),
      el("tbody", {}, rows),
    ),
  );
}
