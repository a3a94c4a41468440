import { t, tc, tn } from "../../i18n/index.js";
import { formatDate } from "../../ui/dates.js";
import { el, setText, svg } from "../../ui/dom.js";

/** @import { Point } from "./career.js" */

const STEPS = [10, 20, 50, 100, 200, 500];
const MOST_STEPS = 4;

/**
 * A rating after each race. The races are evenly spaced, since by the clock an evening's would
 * fall on one spot. All is placed in percentages, so that text is one size at any width.
 * @param {Point[]} points At least one.
 */
export function ratingChart(points) {
  const ratings = points.map(({ rating }) => rating);
  const [low, high, last] = [Math.min(...ratings), Math.max(...ratings), points.length - 1];
  const step = STEPS.find((each) => (high - low) / each <= MOST_STEPS) ?? 2 * Math.max(...STEPS);
  const [floor, ceiling] = [Math.ceil(low / step) - 1, Math.floor(high / step) + 1];
  const ticks = Array.from({ length: ceiling - floor + 1 }, (_, n) => (floor + n) * step);
  const x = (/** @type {number} */ index) => (last ? (100 * index) / last : 50);
  const y = (/** @type {number} */ rating) => (100 * (ceiling - rating / step)) / (ceiling - floor);
  const [from, to] = [formatDate(points[0].at), formatDate(points[last].at)];
  const summary = tn(
    "Rating over {n} race: {first} on {from}, {latest} on {to}. Lowest {low}, highest {high}.",
    "Rating over {n} races: {first} on {from}, {latest} on {to}. Lowest {low}, highest {high}.",
    points.length,
    { first: ratings[0], from, latest: ratings[last], to, low, high },
  );

  const dot = svg("circle", { r: 4.5 });
  const readout = el("figcaption", { class: "soft figures" });
  const picture = svg(
    "svg",
    { role: "img", "aria-label": summary },
    ticks.flatMap((tick) => [
      svg("line", { x2: "100%", y1: `${y(tick)}%`, y2: `${y(tick)}%` }),
      svg("text", { x: -8, y: `${y(tick)}%`, dy: 4, "text-anchor": "end" }, tick),
    ]),
    svg("text", { y: "100%", dy: 20 }, from),
    to !== from && svg("text", { x: "100%", y: "100%", dy: 20, "text-anchor": "end" }, to),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polyline", { points: ratings.map((rating, n) => `${x(n)},${y(rating)}`).join(" ") }),
    ),
    dot,
  );

  /** @param {number} index */
  function mark(index) {
    const { at, rating } = points[index];
    dot.setAttribute("cx", `${x(index)}%`);
    dot.setAttribute("cy", `${y(rating)}%`);
    setText(
      readout,
      t("Rating race by race: {rating} on {date}", { rating, date: formatDate(at) }),
    );
  }

  /** @param {PointerEvent} event */
  function follow({ clientX }) {
    const { left, width } = picture.getBoundingClientRect();
    mark(Math.max(0, Math.min(last, Math.round(((clientX - left) / width) * last))));
  }

  mark(last);
  const pointing = { onpointerdown: follow, onpointermove: follow };
  const plot = el("div", { class: "rating-plot", ...pointing }, picture);
  return el("figure", { class: "rating-chart" }, readout, plot, asTable(points));
}

/** @param {Point[]} points */
function asTable(points) {
  const headings = [tc("column heading", "Race"), t("Date"), t("Rating")].map((words) =>
    el("th", { scope: "col" }, words),
  );
  const rows = points.map(({ at, rating, race }, index) =>
    el(
      "tr",
      {},
      el("td", {}, index + 1),
      el("td", {}, el("a", { href: `races/${race}` }, formatDate(at))),
      el("td", {}, rating),
    ),
  );
  return el(
    "details",
    {},
    el("summary", { class: "soft" }, t("As a table")),
    el(
      "table",
      { class: "scores", "aria-label": t("Rating after each race") },
      el("thead", {}, el("tr", {}, headings)),
      el("tbody", {}, rows.reverse()),
    ),
  );
}
