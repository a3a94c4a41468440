import { t, tn } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { formatDate } from "../../ui/dates.js";
import { el, svg } from "../../ui/dom.js";
import { formatClock, formatTime, sentences } from "../../ui/format.js";
import { replayAddress } from "../../ui/links.js";
import { figure } from "./figure.js";
import { meanOfLast, timesIn } from "./times.js";

/** @import { Form, Profile, RaceLine } from "./career.js" */
/** @import { Timed } from "./times.js" */

const [SHORT_MEAN, LONG_MEAN] = [5, 12];
const MOST_PLOTTED = 50;
const [PAGE, MOST_RACES] = [100, 500];
const TICK_SECONDS = [5, 10, 15, 30, 60, 120, 300, 600, 1200, 3600];
const MOST_TICKS = 4;

/**
 * Gives a way to get enough of a player's races for one game's trend. It starts from those that
 * came with the profile, and reads further back only for a game that lacks times.
 * @param {Profile} profile
 */
export function recentRaceLines({ player, races, total_races }) {
  /** By id, since a race that ends meanwhile shifts the pages. */
  const lines = new Map(races.map((line) => [line.race, line]));
  /** @type {Map<number, Promise<{races: RaceLine[]}>>} */
  const pages = new Map();

  /** @param {Form} form */
  return async (form) => {
    const wanted = Math.min(form.finishes, MOST_PLOTTED);
    const lacking = () => timesIn([...lines.values()], form).timed.length < wanted;
    const end = Math.min(total_races, MOST_RACES);
    for (let offset = races.length; offset < end && lacking(); offset += PAGE) {
      const query = `offset=${offset}&limit=${Math.min(PAGE, end - offset)}`;
      const page = pages.get(offset) ?? identity.ask("GET", `players/${player.id}/races?${query}`);
      pages.set(offset, page);
      page.catch(() => pages.delete(offset));
      for (const line of (await page).races) lines.set(line.race, line);
    }
    return [...lines.values()];
  };
}

/**
 * The trend of a player's times in one game. It is empty if they have none.
 * @param {Form} form
 * @param {string} player
 * @param {(form: Form) => Promise<RaceLine[]>} linesFor
 */
export function trend(form, player, linesFor) {
  const element = el("div", { class: "stack trend" });
  linesFor(form).then(
    (lines) => element.append(...view(timesIn(lines, form), player)),
    () => element.append(el("p", { class: "soft" }, t("The times did not load."))),
  );
  return element;
}

/** @param {ReturnType<typeof timesIn>} found @param {string} player */
function view({ timed, unfinished }, player) {
  if (!timed.length) return [];
  const times = timed.map(({ time_ms }) => time_ms);
  const means = [SHORT_MEAN, LONG_MEAN].map((count) => {
    const [title, mean] = [t("Mean of last {count}", { count }), meanOfLast(times, count)];
    if (mean !== null) return figure(title, formatTime(mean));
    return figure(title, "–", tn("{n} finish to go", "{n} finishes to go", count - times.length));
  });
  const latest = figure(t("Latest time"), formatTime(times[times.length - 1]));
  const notes = sentences(
    t("These are the finishes on drawn deals that counted for the time leaderboard."),
    unfinished > 0 &&
      tn("{n} unfinished race is left out.", "{n} unfinished races are left out.", unfinished),
  );
  return [
    el("dl", { class: "records means" }, latest, means),
    ...(timed.length > 1 ? [timesChart(timed, player)] : []),
    el("p", { class: "soft trend-notes" }, notes),
  ];
}

/**
 * Plots a dot for each time, evenly spaced, and a line for the running mean.
 * @param {Timed[]} timed At least two.
 * @param {string} player
 */
function timesChart(timed, player) {
  const all = timed.map(({ time_ms }) => time_ms);
  const points = timed
    .map((line, n) => ({ ...line, mean: meanOfLast(all.slice(0, n + 1), SHORT_MEAN) }))
    .slice(-MOST_PLOTTED);
  const times = points.flatMap(({ time_ms, mean }) => [time_ms, mean ?? time_ms]);
  const [low, high, last] = [Math.min(...times), Math.max(...times), points.length - 1];
  const seconds = TICK_SECONDS.find((each) => high - low <= each * 1000 * MOST_TICKS);
  const step = 1000 * (seconds ?? Math.max(...TICK_SECONDS));
  const [floor, ceiling] = [Math.floor(low / step), Math.floor(high / step) + 1];
  const ticks = Array.from({ length: ceiling - floor + 1 }, (_, n) => (floor + n) * step);
  const x = (/** @type {number} */ index) => (100 * index) / last;
  const y = (/** @type {number} */ time) => (100 * (ceiling - time / step)) / (ceiling - floor);
  const [from, to] = [formatDate(points[0].ended_at), formatDate(points[last].ended_at)];
  const means = points.flatMap(({ mean }, n) => (mean === null ? [] : [`${x(n)},${y(mean)}`]));
  const caption = sentences(
    t("Times, finish by finish."),
    means.length > 1 && t("The line is the mean of {count}.", { count: SHORT_MEAN }),
  );
  const picture = svg(
    "svg",
    { role: "img", "aria-label": caption },
    ticks.flatMap((tick) => [
      svg("line", { x2: "100%", y1: `${y(tick)}%`, y2: `${y(tick)}%` }),
      svg("text", { x: -8, y: `${y(tick)}%`, dy: 4, "text-anchor": "end" }, formatClock(tick)),
    ]),
    svg("text", { y: "100%", dy: 20 }, from),
    to !== from && svg("text", { x: "100%", y: "100%", dy: 20, "text-anchor": "end" }, to),
    points.map(({ time_ms }, n) => svg("circle", { r: 3.5, cx: `${x(n)}%`, cy: `${y(time_ms)}%` })),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polyline", { points: means.join(" ") }),
    ),
  );
  const rows = points.map(({ race, ended_at, time_ms, mean }) =>
    el(
      "tr",
      {},
      el("td", {}, el("a", { href: replayAddress(race, player) }, formatDate(ended_at))),
      el("td", {}, formatTime(time_ms)),
      el("td", {}, mean === null ? "–" : formatTime(mean)),
    ),
  );
  const headings = [t("Date"), t("Time"), t("Mean of last {count}", { count: SHORT_MEAN })];
  return el(
    "figure",
    { class: "times-chart" },
    el("figcaption", { class: "soft" }, caption),
    el("div", { class: "times-plot" }, picture),
    el(
      "details",
      {},
      el("summary", { class: "soft" }, t("List these times")),
      el(
        "table",
        { class: "scores", "aria-label": t("Times, finish by finish.") },
        el(
          "thead",
          {},
          el(
            "tr",
            {},
            headings.map((words) => el("th", { scope: "col" }, words)),
          ),
        ),
        el("tbody", {}, rows.reverse()),
      ),
    ),
  );
}
