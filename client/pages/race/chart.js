import { t } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { FULL_PROGRESS, formatProgress } from "../../race/progress.js";
import { placeOf } from "../../race/statuses.js";
import { el, svg } from "../../ui/dom.js";
import { formatClock } from "../../ui/format.js";
import { racerLine } from "./lines.js";

/** @import { Replay } from "./replay.js" */

const MILESTONES = [25, 50, 75, FULL_PROGRESS];
const MARGIN = { top: 10, right: 14, bottom: 24, left: 44 };
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];
const LEAST_TICK_PX = 56;

/**
 * Progress over time. It is drawn in pixels for its box, so that its text is one size everywhere.
 * @param {Replay[]} replays
 * @param {number} length In milliseconds.
 * @param {(time: number) => void} seek
 */
export function chart(replays, length, seek) {
  let [width, height, time] = [0, 0, 0];
  let chosen = new Set(replays);
  const picture = svg("svg", { role: "img", "aria-label": t("Chart of progress over time") });
  const element = el("div", { class: "chart" }, picture);
  const playhead = svg("line", { class: "chart-playhead", y1: MARGIN.top });
  const across = () => width - MARGIN.left - MARGIN.right;
  const x = (/** @type {number} */ at) => MARGIN.left + (at / length) * across();
  const y = (/** @type {number} */ progress) =>
    MARGIN.top + (1 - progress / FULL_PROGRESS) * (height - MARGIN.top - MARGIN.bottom);

  function axes() {
    const seconds = TICK_SECONDS.find((each) => x(each * 1000) - x(0) >= LEAST_TICK_PX);
    const every = seconds ? seconds * 1000 : length;
    const ticks = Array.from({ length: Math.floor(length / every) + 1 }, (_, n) => n * every);
    return [
      ...[0, ...MILESTONES].flatMap((mark) => [
        svg("line", { x1: x(0), x2: x(length), y1: y(mark), y2: y(mark) }),
        svg("text", { x: x(0) - 8, y: y(mark) + 4, "text-anchor": "end" }, formatProgress(mark)),
      ]),
      ...ticks.map((at) =>
        svg("text", { x: x(at), y: height - 4, "text-anchor": "middle" }, formatClock(at)),
      ),
    ];
  }

  /** @param {Replay} replay */
  function plot(replay) {
    const { moments, last, endsAt } = replay;
    const steps = moments
      .filter(({ progress }, n) => n && progress !== moments[n - 1].progress)
      .map(({ at, progress }) => `H${x(at)}V${y(progress)}`);
    const end = { x: x(endsAt), y: y(last.progress) };
    const line = racerLine(replay, `M${x(0)} ${y(0)}${steps.join("")}H${end.x}`, end);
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

/** The chart in words: when each racer first came so far. @param {Replay[]} replays */
export function splits(replays) {
  const headings = [t("Place"), t("Racer"), ...MILESTONES.map(formatProgress)].map((words) =>
    el("th", { scope: "col" }, words),
  );
  const rows = replays.map(({ result, moments }) =>
    el(
      "tr",
      {},
      el("td", {}, placeOf(result) ?? "–"),
      el("th", { scope: "row" }, el("bdi", {}, nameOf(result))),
      MILESTONES.map((mark) => {
        const reached = moments.find(({ progress }) => progress >= mark);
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
      el("caption", {}, t("When each racer first came that far.")),
      el("thead", {}, el("tr", {}, headings)),
      el("tbody", {}, rows),
    ),
  );
}
