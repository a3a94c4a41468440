import { variantOf } from "../../../games/catalogue.js";
import { rich, t, tn } from "../../../i18n/index.js";
import { nameOf } from "../../../i18n/labels.js";
import { LessonOffer } from "../../../lesson/offer.js";
import { isSwitchedOff } from "../../../net/switches.js";
import { knockoutUnderWay, whySidelined } from "../../../race/knockout.js";
import { belongsToClub, can, isSolitary, roomName } from "../../../race/modes.js";
import { comingRound, isMidSeries, roundName } from "../../../race/rounds.js";
import { el, setText } from "../../../ui/dom.js";
import { clubAddress } from "../../../ui/links.js";
import { report } from "../../../ui/toast.js";
import { seriesTable } from "../results/series.js";
import { invitation } from "./invitation.js";
import { presets } from "./presets.js";
import { rivalSearch } from "./rival-search.js";
import { showRules } from "./rules-dialog.js";
import { terms } from "./terms.js";
import { waitingFor } from "./waiting-words.js";

/** @import { Player, Room, Series, Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */
/** @import { Screen } from "../../../race/screen.js" */
/** @import { ScreenChoice } from "../screens.js" */

/**
 * Between races. Whatever grows as people come and go sits below the buttons, which so stay put.
 * The game and the one button lead. The rest has its own panel, which on a phone follows the players.
 * @param {RoomLink} link
 * @param {string} code
 * @param {ScreenChoice} choice
 * @returns {Screen}
 */
export function lobby(link, code, choice) {
  const mine = () => link.state?.room.players.find(({ id }) => id === link.me);
  const toggleReady = () => report(link.ask({ type: "ready", ready: !mine()?.ready }));
  /** @param {boolean} withoutAbsent */
  const begin = (withoutAbsent) =>
    report(link.ask({ type: "start", without_absent: withoutAbsent }));
  /** @param {string} words @param {() => unknown} onclick */
  const aside = (words, onclick) => el("button", { class: "link", onclick }, words);

  const name = el("bdi");
  const byCode = el(
    "span",
    {},
    rich("Room {code}", { code: el("span", { class: "room-code" }, code) }),
  );
  const title = el("h1", { tabindex: -1 });
  const facts = el("p", { class: "soft" });
  const invite = invitation(code, () => variantOf(link.state?.room.settings.variant).familyTitle);
  const [search, kinds, race] = [rivalSearch(link), presets(link), terms()];
  const start = el("button", { class: "primary lobby-go", onclick: () => begin(false) });
  const ready = el("button", { class: "primary lobby-go", onclick: toggleReady }, t("Ready"));
  const startClock = el("button", { class: "primary lobby-go" }, t("Start the clock"));
  startClock.addEventListener("click", () => report(link.sit()));
  const status = el("p", { class: "soft", role: "status" });
  const startWithout = el("button", { onclick: () => begin(true) });
  const actions = el(
    "div",
    { class: "lobby-actions" },
    start,
    startClock,
    ready,
    status,
    startWithout,
  );
  const warmUp = aside(t("Warm up"), () => choice.warmUp(true));
  const lastResults = aside(t("Last results"), () => choice.recallResults());
  const past = [
    el("a", { href: `r/${code}/history` }, t("History")),
    el("a", { href: `leaderboards?room=${code}` }, t("Room leaderboard")),
  ];
  const rules = aside(t("Rules"), () => link.state && showRules(link.state.room.settings));
  const lesson = new LessonOffer();
  const learn = aside(t("First lesson"), () => lesson.open());
  const club = el("a", { href: clubAddress(code) }, t("Club page"));
  const links = el("p", { class: "links" }, warmUp, learn, rules, lastResults, club, past);
  const heading = el("div", {}, title, facts);
  const lead = el("section", { class: "panel stack" }, heading, search.element, actions);
  const standings = seriesTable(link, code);
  const rest = el("div", { class: "panel stack lobby-rest" });
  const element = el("div", { class: "stack lobby" }, lead, standings.element, rest);

  let arranged = "";

  /** A host's first job is to invite, and a guest's to be ready. @param {boolean} midSeries @param {boolean} hosting */
  function arrange(midSeries, hosting) {
    const wanted = `${midSeries} ${hosting}`;
    if (wanted === arranged) return;
    arranged = wanted;
    if (midSeries) return rest.append(race.element, kinds.element, links, invite);
    actions.before(race.element);
    rest.append(kinds.element, lesson.element, links);
    if (hosting) race.element.before(invite);
    else rest.append(invite);
  }

  /** @param {Snapshot} state */
  function show(state) {
    const { room, seat, results } = state;
    const hosting = room.host === link.me;
    // Someone who is still choosing whether to play is given only that choice.
    const inside = seat === "here" || link.stance === "watch" || link.stance === "join";
    const absent = room.players.filter((player) => !player.present);
    const round = comingRound(room);
    const midSeries = isMidSeries(room);
    const words =
      midSeries && round && room.series ? nextWords(round, room.series) : roomName(room);
    arrange(midSeries, hosting);
    standings.show(state, true);
    setText(name, words ?? "");
    const called = words === null ? byCode : name;
    if (!title.contains(called)) title.replaceChildren(called);
    setText(facts, factsOf(room));
    search.tick(state);
    invite.hidden = !inside || !can(room, "invite");
    kinds.element.hidden = !inside || !can(room, "configure");
    kinds.show(room);
    race.show(room);
    actions.hidden = !search.element.hidden || Boolean(room.fixture);
    // Taking the one seat of a room for one is what starts its countdown.
    startClock.hidden = !hosting || !isSolitary(room) || seat !== null;
    start.hidden = !hosting || !inside || !startClock.hidden;
    setText(start, round ? t("Start round {round}", { round }) : t("Start"));
    startWithout.hidden = start.hidden || [0, room.players.length].includes(absent.length);
    startWithout.hidden ||= knockoutUnderWay(room) !== null;
    setText(startWithout, startWithoutWords(absent));
    ready.hidden = hosting || seat !== "here" || whySidelined(room, link.me) !== null;
    ready.setAttribute("aria-pressed", String(mine()?.ready ?? false));
    setText(status, waitingFor(room, link.me));
    warmUp.hidden = !inside;
    learn.hidden = !LessonOffer.suits(variantOf(room.settings.variant));
    if (learn.hidden) lesson.withdraw();
    // A quick match may start at any moment, and a series is already under way.
    else if (inside && !can(room, "find_rivals") && !midSeries) lesson.offerOnce();
    club.hidden = !belongsToClub(room) || Boolean(room.fixture);
    lastResults.hidden = !results;
    for (const anchor of past) anchor.hidden = !results || !can(room, "see_history");
  }

  return { element, show, tick: search.tick, hide: () => lesson.withdraw() };
}

/** @param {number} round @param {Series} series */
function nextWords(round, series) {
  if (series.knockout) return roundName(round, series);
  return t("Round {round} of {rounds} is next", { round, rounds: series.rounds });
}

/** @param {Player[]} absent */
function startWithoutWords(absent) {
  return absent.length === 1
    ? t("Start without {name}", { name: nameOf(absent[0]) })
    : tn("Start without the {n} who is away", "Start without the {n} who are away", absent.length);
}

/** @param {Room} room */
function factsOf(room) {
  const { code, settings, locked } = room;
  const midSeries = isMidSeries(room);
  return [
    midSeries && settings.name,
    can(room, "see_history") &&
      (midSeries || settings.name !== null) &&
      t("Room {code}", { code: code ?? "" }).replaceAll(" ", "\u00a0"),
    settings.listed && !isSwitchedOff("listing") && t("Listed on the home page"),
    locked && t("Locked"),
  ]
    .filter(Boolean)
    .join(" · ");
}
