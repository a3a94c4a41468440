import { identity } from "../../net/identity.js";
import { raceHeadline } from "../../race/results-words.js";
import { Transport } from "../../replay/transport.js";
import { addressedId } from "../../ui/address.js";
import { formatDate } from "../../ui/dates.js";
import { el, setText } from "../../ui/dom.js";
import { formatClock } from "../../ui/format.js";
import { siteHeader } from "../../ui/header.js";
import { load } from "../../ui/loading.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { shareLink } from "../../ui/share.js";
import { offerActions, review } from "./actions.js";
import { boards } from "./boards.js";
import { chart, splits } from "./chart.js";
import { picker } from "./picker.js";
import { Replay } from "./replay.js";
import { raceResults } from "./results.js";

/** @import { RaceReport } from "../../net/protocol.js" */

const SHOWN_AT_FIRST = 2;
const FIRST_SPEED = 4;
/** The chart needs some length even where nobody moved. */
const SHORTEST_MS = 1000;
const WHERE_MORE_IS = "Press ⋯ to practise from any position, or to download the moves.";

const main = el("main", { class: "page stack race" });
document.body.append(siteHeader(), main);
load(main, { heading: "h1", waiting: "Finding the race", failed: "No race to show" }, async () =>
  race(await identity.ask("GET", `races/${addressedId()}`)),
);
// Only another link to this race changes the fragment, and a page reads it once.
addEventListener("hashchange", () => location.reload());

/** @param {RaceReport} report */
function race(report) {
  const replays = report.results.map((_, index) => new Replay(report, index));
  const length = Math.max(SHORTEST_MS, ...replays.map(({ last }) => last.at));
  const asked = new URLSearchParams(location.hash.slice("#".length));
  const named = asked.get("review") ?? asked.get("player");
  const picked = replays.find(({ result }) => result.player === named);
  let chosen = picked ? [picked] : replays.slice(0, SHOWN_AT_FIRST);

  const plot = chart(replays, length, (time) => transport.seek(time));
  const grid = boards((replay) => {
    transport.pause();
    const showAlone = chosen.length > 1 ? () => key.choose([replay]) : null;
    offerActions(replay, report.deal, transport.time, showAlone);
  });
  const transport = new Transport({
    length,
    speed: FIRST_SPEED,
    stops: () => chosen.flatMap(({ moments }) => moments.map(({ at }) => at)),
    reading: (time) => `${formatClock(time)} of ${formatClock(length)}`,
    show(time) {
      plot.showTime(time);
      grid.show(chosen, time);
    },
  });
  const note = el("p", { class: "soft" });
  const key = picker(replays, (these) => {
    chosen = [...these];
    setText(
      note,
      chosen.length ? WHERE_MORE_IS : "Choose a racer under the chart to see their board.",
    );
    plot.choose(these);
    grid.show(chosen, transport.time);
  });
  key.choose(chosen);
  // The controls come into view before the boards do.
  transport.element.addEventListener("click", () => {
    if (grid.element.getBoundingClientRect().top > innerHeight / 2) grid.element.scrollIntoView();
  });
  document.addEventListener("keydown", (event) => {
    if (!document.querySelector("dialog[open]")) transport.obey(event);
  });
  if (picked && asked.has("review")) review(picked, report.deal);

  const results = raceResults(replays, named, (replay) => review(replay, report.deal));
  return [
    heading(report),
    el(
      "div",
      { class: "race-summary" },
      el("div", { class: "panel" }, results),
      section("Cards home", "panel", plot.element, key.element, splits(replays)),
    ),
    section("Replay", "race-replay", note, grid.element, transport.element),
  ];
}

/** @param {RaceReport} report */
function heading({ id, deal, settings, starts_at, results, played }) {
  const when = formatDate(starts_at);
  const about = [settings.name, rulesTitle(settings), `Deal ${deal}`, when].filter(Boolean);
  const ghosts = new URL(`races/${id}/ghosts`, document.baseURI).href;
  const share = () => shareLink(ghosts, "Race this FreeCell deal");
  return el(
    "div",
    { class: "race-heading" },
    el(
      "div",
      {},
      el("h1", {}, raceHeadline(results)),
      el("p", { class: "soft" }, about.join(" · ")),
    ),
    played.length > 0 &&
      el(
        "div",
        { class: "row" },
        el("a", { class: "button primary", href: ghosts }, "Race this"),
        el("button", { onclick: share }, "Challenge a friend"),
      ),
  );
}

/** @param {string} title @param {string} look @param {...HTMLElement} content */
function section(title, look, ...content) {
  return el("section", { class: `stack ${look}`, "aria-label": title }, [
    el("h2", {}, title),
    ...content,
  ]);
}
