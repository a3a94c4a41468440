import { loadGame, variantOf } from "../../games/index.js";
import { t, tc } from "../../i18n/index.js";
import { roomName } from "../../i18n/labels.js";
import { identity } from "../../net/identity.js";
import {
  HOST_ENDED,
  attemptHeadline,
  raceHeadline,
  whatCounted,
} from "../../race/results-words.js";
import { copyResults, shareGhosts } from "../../race/sharing.js";
import { hasGame } from "../../race/statuses.js";
import { Transport } from "../../replay/transport.js";
import { addressedId } from "../../ui/address.js";
import { formatDate } from "../../ui/dates.js";
import { el, setText } from "../../ui/dom.js";
import { formatClock, sentences } from "../../ui/format.js";
import { siteHeader } from "../../ui/header.js";
import { load } from "../../ui/loading.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { offerActions, review } from "./actions.js";
import { boards } from "./boards.js";
import { bookmark } from "./bookmark.js";
import { chart, splits } from "./chart.js";
import { withDailyRival } from "./daily-rival.js";
import { learning } from "./learning.js";
import { picker } from "./picker.js";
import { Replay } from "./replay.js";
import { raceResults, raceTeams, resultsAlone } from "./results.js";

/** @import { RaceReport } from "../../net/protocol.js" */

const SHOWN_AT_FIRST = 2;
const FIRST_SPEED = 4;
/** The chart needs some length even where nobody moved. */
const SHORTEST_MS = 1000;

const asked = new URLSearchParams(location.hash.slice("#".length).replace(/[.,)!]+$/, ""));
const main = el("main", { class: "page stack race" });
document.body.append(siteHeader(), main);
const remedies = {
  daily_secret: el("a", { class: "button primary", href: "daily" }, t("Go to the daily deal")),
  challenge_secret: el("a", { class: "button primary", href: "./" }, t("Go to the home page")),
};
load(
  main,
  { heading: "h1", waiting: t("Finding the race"), failed: t("No race to show"), remedies },
  async () => {
    const [report] = await Promise.all([
      identity.ask("GET", `races/${addressedId()}`),
      // The race is worth showing even to a reader who could not be named.
      identity.load().catch(() => {}),
    ]);
    const me = identity.player?.id;
    if (report.replay_gone)
      return [heading(report, me), resultsAlone(report, asked.get("player") ?? me)];
    await loadGame(report.settings.variant);
    const ownDaily = report.day && report.results[0].player === me && asked.get("learn") === me;
    return [heading(report, me), ...race(ownDaily ? await withDailyRival(report) : report, me)];
  },
);
// Only another link to this race changes the fragment, and a page reads it once.
addEventListener("hashchange", () => location.reload());

/** @param {RaceReport} report @param {string} [me] */
function race(report, me) {
  // Those who were away come last, and have nothing to replay.
  const away = report.results.filter((result) => !hasGame(result));
  const raced = report.results.filter(hasGame);
  const replays = raced.map((result, index) => new Replay(report, result, index));
  const length = Math.max(SHORTEST_MS, ...replays.map(({ endsAt }) => endsAt));
  const named = asked.get("review") ?? asked.get("learn") ?? asked.get("player");
  const picked = replays.find(({ result }) => result.player === named);
  let chosen = picked ? [picked] : firstShown(replays, me);
  const left = bookmark(report.id, () => ({
    time: transport.time,
    speed: transport.speed,
    players: chosen.map(({ result }) => result.player),
  }));
  if (left) chosen = replays.filter(({ result }) => left.players.includes(result.player));

  const plot = chart(replays, length, (time) => transport.seek(time));
  const grid = boards((replay) => {
    transport.pause();
    const showAlone = chosen.length > 1 ? () => key.choose([replay]) : null;
    offerActions(replay, report.deal, transport.time, {
      showAlone,
      learn: () => learnFrom(replay),
    });
  });
  /** @type {Transport} */
  const transport = new Transport({
    length,
    speed: left?.speed ?? FIRST_SPEED,
    stops: () => chosen.flatMap(({ stops }) => stops),
    reading: (time) =>
      tc("replay", "{at} of {length}", { at: formatClock(time), length: formatClock(length) }),
    show(time) {
      plot.showTime(time);
      grid.show(chosen, time);
    },
  });
  const whereMoreIs = variantOf(report.settings.variant).hidden
    ? t("Press ⋯ to practise from any position.")
    : t("Press ⋯ to practise from any position, or to download the moves.");
  const note = el("p", { class: "soft" });
  const key = picker(replays, (these) => {
    chosen = [...these];
    setText(note, chosen.length ? whereMoreIs : t("Choose a racer to see their board."));
    plot.choose(these);
    grid.show(chosen, transport.time);
  });
  key.choose(chosen);
  if (left) transport.seek(left.time);
  // The controls stay in view even where the boards are not.
  transport.element.addEventListener("click", () => {
    const { top, bottom } = grid.element.getBoundingClientRect();
    if (top > 0 && bottom > innerHeight) grid.element.scrollIntoView();
  });
  document.addEventListener("keydown", (event) => {
    if (!document.querySelector("dialog[open]")) transport.obey(event);
  });
  if (picked && asked.has("review")) review(picked, report.deal);

  const lessons = learning(replays, report.deal, (these, time) => {
    key.choose(these);
    transport.stopAt(time);
    grid.element.scrollIntoView();
  });
  /** @param {Replay} replay */
  function learnFrom(replay) {
    lessons.show(replay, replay.result.player === me);
    lessons.element.querySelector("h2")?.focus({ preventScroll: true });
    lessons.element.scrollIntoView({ block: "nearest" });
  }
  const mine = replays.find(({ result }) => result.player === me);
  // The panel can be scrolled to only once it is on the page.
  if (picked && asked.has("learn")) requestAnimationFrame(() => learnFrom(picked));
  else if (mine && (picked ?? mine) === mine) lessons.show(mine, true);

  const results = raceResults(report, replays, away, named ?? me, (replay) =>
    review(replay, report.deal),
  );
  return [
    el(
      "section",
      { class: "stack race-replay", "aria-label": t("Replay"), hidden: !replays.length },
      grid.element,
      transport.element,
      lessons.element,
      note,
      key.element,
    ),
    el(
      "div",
      { class: "race-summary" },
      el(
        "section",
        { class: "stack panel", "aria-label": t("Progress"), hidden: !replays.length },
        el("h2", {}, t("Progress")),
        plot.element,
        splits(replays),
      ),
      el("div", { class: "panel" }, raceTeams(report, me), results),
    ),
  ];
}

/**
 * The winner's game, beside the reader's own or else the runner-up's.
 * @param {Replay[]} replays
 * @param {string} [me]
 */
function firstShown(replays, me) {
  const mine = replays.slice(1).find(({ result }) => result.player === me);
  return mine ? [replays[0], mine] : replays.slice(0, SHOWN_AT_FIRST);
}

/** @param {RaceReport} report @param {string} [me] */
function heading(report, me) {
  const { id, deal, settings, starts_at, results, played, cut_short, counted } = report;
  const attempt = attemptHeadline(report.challenge, results, me);
  const title = attempt ?? raceHeadline(results, me, cut_short);
  const notes = sentences(
    attempt !== null &&
      results.length > 1 &&
      t("The places here are among this run and its ghosts. The standings have everyone."),
    cut_short && title !== HOST_ENDED && t("The host ended the race."),
    counted.unrated === "voided" && whatCounted(counted),
  );
  const when = formatDate(starts_at);
  const about = [raceName(report), rulesTitle(settings), t("Deal {deal}", { deal }), when].filter(
    Boolean,
  );
  const ghosts = new URL(`races/${id}/ghosts`, document.baseURI).href;
  const share = () => shareGhosts(report);
  const { challenge } = report;
  const raceable = played.length > 0 && (!challenge || challenge.closes_at < Date.now());
  return el(
    "div",
    { class: "race-heading" },
    el(
      "div",
      {},
      el("h1", {}, title),
      el("p", { class: "soft" }, about.join(" · ")),
      notes !== "" && el("p", { class: "race-notes" }, notes),
    ),
    el(
      "div",
      { class: "row" },
      challenge && el("a", { class: "button", href: `c/${challenge.id}` }, t("See the standings")),
      raceable && el("a", { class: "button primary", href: ghosts }, t("Race this")),
      raceable && el("button", { onclick: share }, t("Challenge a friend")),
      el("button", { class: "link", onclick: () => copyResults(report) }, t("Copy results")),
    ),
  );
}

/**
 * Names the race's room. A report has no kind, so its day and settings tell.
 * @param {RaceReport} report
 */
function raceName({ day, challenge, for_streak, settings }) {
  if (for_streak) return roomName({ kind: "streak", settings });
  if (challenge) return roomName({ kind: "challenge", settings });
  if (day) return roomName({ kind: "daily", settings });
  const solo = settings.seats === 1 && settings.name === "Timed run";
  return solo ? roomName({ kind: "solo", settings }) : settings.name;
}
