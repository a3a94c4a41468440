import { t } from "../../../i18n/index.js";
import { identity } from "../../../net/identity.js";
import { confetti } from "../../../race/confetti.js";
import { bestRibbons, medalPlace } from "../../../race/honours.js";
import { cutWords, whySidelined } from "../../../race/knockout.js";
import { can, isSolitary } from "../../../race/modes.js";
import { hasTimeBoard, resultRow, resultsTable } from "../../../race/results-table.js";
import {
  HOST_ENDED,
  attemptHeadline,
  raceHeadline,
  ratingChange,
  seriesHeadline,
  whatCounted,
} from "../../../race/results-words.js";
import { comingRound, finalTable, isComplete, roundLabel } from "../../../race/rounds.js";
import { teamTable, teamVerdict } from "../../../race/team-table.js";
import { podium } from "../../../ranking/podium.js";
import { streakNews } from "../../../streaks/news.js";
import { el, setText } from "../../../ui/dom.js";
import { rulesTitle } from "../../../ui/settings-words.js";
import { report } from "../../../ui/toast.js";
import { newRivalsButton } from "../lobby/rival-search.js";
import { whoIsReady } from "../lobby/waiting-words.js";
import { dealLabel } from "../racing/deal-label.js";
import { lateWords, ownActions } from "../racing/late-moves.js";
import { challengeButtons } from "./onward.js";
import { linksFrom, wayTo } from "./results-links.js";
import { placeOffPodium } from "./series.js";
import { tieNotice } from "./tie.js";

/** @import { RaceReport, Room, Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */
/** @import { Screen } from "../../../race/screen.js" */

const ASK_AGAIN_AFTER_MS = [5_000, 10_000, 20_000, 40_000];
/** For each spectator, so that a crowd of any size asks for the report 1,000 times a second. */
const CROWD_SPREAD_MS = 1;

/**
 * How the last race ended. It stays while others go back to the lobby, until `dismiss` is called.
 * @param {RoomLink} link
 * @param {() => void} dismiss
 * @param {import("./play-on.js").Offer} carryOn
 * @returns {Screen}
 */
export function results(link, dismiss, carryOn) {
  /** @type {string | null} */
  let shownRace = null;
  /** What the race counted for, which comes a moment after its results. @type {RaceReport | null} */
  let ended = null;
  let cutShort = false;
  let shownFinal = "";
  const title = el("h1", { tabindex: -1 });
  const stand = el("div", { hidden: true });
  const bests = el("div");
  const tie = tieNotice(link);
  const about = el("p", { class: "soft" });
  const voided = el("p", { class: "problem" }, t("The host has voided this race."));
  const stopped = el("p", { class: "soft" }, t("The host ended the race."));
  const outcome = el("p", { class: "results-outcome", role: "status" });
  const [teams, table] = [teamTable(), resultsTable()];
  const counted = el("p", { class: "soft" });
  const late = el("p", { class: "problem", role: "status" });
  const links = el("div", { class: "results-ways" });
  const status = el("p", { class: "soft", role: "status" });
  const askRematch = () => report(link.ask({ type: "rematch" }).then(dismiss));
  const rematch = el("button", { class: "primary", onclick: askRematch });
  const daily = el("a", { class: "button primary", href: "daily" }, t("See the day’s standings"));
  const onward = challengeButtons();
  const back = el("button", { onclick: dismiss }, t("Back to lobby"));
  const newRivals = newRivalsButton();
  const element = el(
    "section",
    { class: "panel stack results" },
    el("div", {}, title, stand, bests, tie.element, outcome, about, stopped, voided, late),
    teams.element,
    table.element,
    el("div", { class: "row" }, rematch, daily, onward.elements, back, newRivals),
    status,
    carryOn.element,
    links,
    counted,
  );

  /** @param {string} id */
  async function learnMore(id, failures = 0) {
    // Everyone asks at once, and the others' moves would be nearly all of the answer.
    const steps = link.me ? `player=${link.me}` : "played=0";
    const race = await identity.ask("GET", `races/${id}?${steps}`).catch(() => null);
    if (id !== shownRace || !link.state) return;
    // Meanwhile the results stand without it.
    if (!race) {
      const wait = ASK_AGAIN_AFTER_MS[failures];
      if (wait) setTimeout(learnMore, wait, id, failures + 1);
      else links.replaceChildren(wayTo(`races/${id}`, t("Replay")));
      return;
    }
    ended = race;
    report(carryOn.make(race));
    setText(late, lateWords(ownActions(race, link.me).late.length));
    setText(counted, whatCounted(race.counted, link.me));
    links.replaceChildren(...linksFrom(race, link.state.room, link.me, carryOn));
    show(link.state);
  }

  /** @param {string} id @param {number} crowd How many ask along with this page, if it can wait. */
  function begin(id, crowd) {
    [shownRace, ended, cutShort, stand.hidden] = [id, null, false, true];
    carryOn.withdraw();
    for (const part of [late, counted, links]) part.replaceChildren();
    setTimeout(learnMore, Math.random() * crowd * CROWD_SPREAD_MS, id);
  }

  /** @param {Snapshot} state */
  function show({ results, results_race: id, race, room, seat, spectators }) {
    if (!results || !id) return;
    if (id !== shownRace) begin(id, seat ? 0 : spectators);
    const rounds = [...(room.series?.races ?? []), ...(room.series?.voided ?? [])];
    const series = rounds.includes(id) ? room.series : null;
    const final = finalTable(series);
    const known = race?.id === id ? race : ended;
    const facts = known ? [rulesTitle(known.settings), dealLabel(known)] : [];
    // The room forgets as soon as anyone asks for a rematch.
    cutShort ||= ended?.cut_short ?? (race?.id === id && room.cut_short);
    const medal = room.latest_voided && !final ? null : medalPlace(results, final, link.me);
    const headline = final
      ? seriesHeadline(final, { me: link.me, medal, knockout: series?.knockout })
      : (attemptHeadline(room.challenge, results, link.me) ??
        raceHeadline(results, link.me, cutShort));
    setText(title, headline);
    stopped.hidden = !cutShort || headline === HOST_ENDED;
    setText(
      about,
      [(series || room.challenge) && roundLabel(room, id), ...facts].filter(Boolean).join(" · "),
    );
    if (final && shownFinal !== JSON.stringify(final)) {
      shownFinal = JSON.stringify(final);
      stand.replaceChildren(podium(final, series), placeOffPodium(final, link.me));
    }
    stand.hidden = !final;
    tie.show(room, series);
    const decided = series ? final && series.teams : !room.latest_voided && room.latest_teams;
    setText(outcome, cutWords(series, id, link.me) || teamVerdict(decided || []));
    teams.show(room.latest_teams, results, { me: link.me });
    voided.hidden = !room.latest_voided;
    const earned = new Map(ended?.counted.players.map((each) => [each.player, each]));
    title.classList.toggle("honoured", medal !== null);
    title.dataset.medal = `${medal ?? ""}`;
    const mine = results.find(({ player }) => player === link.me);
    bests.replaceChildren(...bestRibbons(mine, earned.get(link.me ?? "")));
    const streak = earned.get(link.me ?? "")?.streak;
    if (medal || bests.firstChild) confetti(id);
    if (streak && ended) bests.prepend(streakNews(streak, ended.settings));
    table.rows(
      results.map((result) => ({
        ...result,
        rating: earned.get(result.player)?.rating,
        timed: hasTimeBoard(ended?.counts),
      })),
      ({ rating, timed, ...result }) =>
        resultRow(
          result,
          { mine: result.player === link.me, timed, alone: results.length === 1 },
          rating && el("small", {}, ratingChange(rating)),
        ),
    );
    setText(rematch, rematchWords(room));
    rematch.hidden = seat !== "here" || !can(room, "rematch") || !!whySidelined(room, link.me);
    onward.show(room, link.me);
    daily.hidden = room.day === null;
    newRivals.hidden = !can(room, "find_rivals") || seat !== "here";
    back.hidden = isSolitary(room) || !newRivals.hidden;
    setText(status, whoIsReady(room, link.me));
  }

  return { element, show };
}

/** @param {Room} room */
function rematchWords(room) {
  if (can(room, "extend_streak")) return t("Next deal");
  if (isSolitary(room)) return t("Run it again");
  if (!comingRound(room)) return t("Rematch");
  return room.series && !isComplete(room.series) ? t("Next round") : t("New series");
}
