import { api } from "../../net/api.js";
import { el, setText } from "../../ui/dom.js";
import { formatTime, ordinal, plural } from "../../ui/format.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { addressOf } from "../leaderboards/query.js";
import { dealLabel } from "./deal-label.js";
import { report } from "./report.js";
import { OUTCOME_WORDS } from "./standings.js";

/** @import { Race, Result, Room, Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */
/** @import { Screen } from "./screens.js" */

/**
 * How the last race ended. It stays while others go back to the lobby, until `dismiss` is called.
 * @param {RoomLink} link
 * @param {() => void} dismiss
 * @returns {Screen}
 */
export function results(link, dismiss) {
  /** @type {string | null} */
  let shownRace = null;
  const title = el("h1", { tabindex: -1 });
  const about = el("p", { class: "soft" });
  const rows = el("tbody");
  const links = el("p", { class: "results-links" });
  const status = el("p", { class: "soft", role: "status" });
  const askRematch = () => report(link.ask({ type: "rematch" }).then(dismiss));
  const rematch = el("button", { class: "primary", onclick: askRematch }, "Rematch");
  const headings = ["Place", "Racer", "Moves", "Time"].map((words) =>
    el("th", { scope: "col" }, words),
  );
  const element = el(
    "section",
    { class: "panel stack results" },
    el("div", {}, title, about),
    el(
      "table",
      { class: "scores", "aria-label": "Results" },
      el("thead", {}, el("tr", {}, headings)),
      rows,
    ),
    el("div", { class: "row" }, rematch, el("button", { onclick: dismiss }, "Back to lobby")),
    links,
    status,
  );

  /** @param {Pick<Race, "deal" | "settings">} race */
  function showDeal({ deal, settings }) {
    const { variant, cells } = settings;
    const board = addressOf({ board: "time", variant, cells, period: "all", deal: settings.deal });
    setText(about, `${rulesTitle(settings)} · ${dealLabel({ deal })}`);
    links.replaceChildren(
      el("a", { href: board }, "See the leaderboard"),
      el("a", { href: `./?deal=${deal}&variant=${variant}&cells=${cells}` }, "Practise this deal"),
    );
  }

  /** @param {Snapshot} state */
  function show({ results, results_race: id, race, room, seat }) {
    rematch.hidden = seat !== "here";
    setText(status, whoIsReady(room));
    if (!results || id === shownRace) return;
    shownRace = id;
    setText(title, headline(results, link.me));
    rows.replaceChildren(...results.map((result) => row(result, result.player === link.me)));
    about.replaceChildren();
    links.replaceChildren();
    if (race?.id === id) return showDeal(race);
    // The room has moved on and forgotten the deal. Without it the results still stand.
    api("GET", `races/${id}`).then(
      (ended) => id === shownRace && showDeal(ended),
      () => {},
    );
  }

  return { element, show };
}

/** @param {Result[]} results @param {string} [me] */
function headline(results, me) {
  const [first, ...sharing] = results.filter(({ place }) => place === 1);
  if (!first || first.time_ms === null) return "Nobody finished";
  if (sharing.length) return "A dead heat";
  if (results.length === 1) return `${first.player === me ? "You" : first.name} finished`;
  if (first.player === me) return "You won";
  const mine = results.find(({ player }) => player === me);
  return `${first.name} won${mine ? `, you came ${ordinal(mine.place)}` : ""}`;
}

/** @param {Result} result @param {boolean} mine */
function row({ place, name, outcome, home, moves, undos, time_ms, too_fast }, mine) {
  const small = (/** @type {string} */ words) => el("small", {}, words);
  const time =
    time_ms === null ? [`${home} home`, small(OUTCOME_WORDS[outcome])] : formatTime(time_ms);
  return el(
    "tr",
    { class: mine && "mine" },
    el("td", {}, el("span", { class: "place", "data-place": place }, place)),
    el(
      "th",
      { scope: "row" },
      el("bdi", {}, name),
      too_fast && small("Too fast for the time board"),
    ),
    el("td", {}, moves, undos > 0 && small(plural(undos, "undo"))),
    el("td", {}, time),
  );
}

/** @param {Room} room */
function whoIsReady({ players }) {
  const ready = players.filter((player) => player.ready);
  if (ready.length === 0) return "";
  const who = ready.length === 1 ? `${ready[0].name} is` : `${ready.length} players are`;
  return `${who} ready for a rematch.`;
}
