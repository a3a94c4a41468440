import { enterEvening, formatEvening } from "../../club/evenings.js";
import { t, tc, tn } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { enterSeated } from "../../net/entering.js";
import { identity } from "../../net/identity.js";
import { playStreak } from "../../streaks/playing.js";
import { formatFromNow, formatTimeOfDay } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { ordinal } from "../../ui/format.js";
import { clubAddress } from "../../ui/links.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { report } from "../../ui/toast.js";

/** @import { Wire } from "../../net/protocol.js" */

/**
 * @typedef {object} Item Something that waits for the player.
 * @property {string} title
 * @property {(string | false)[]} facts
 * @property {HTMLElement} way The link or button that leads to it.
 * @property {number} due When it will be too late, which orders the list.
 * @property {string | null} [challenge] An evening that has begun is a challenge too, but is listed once.
 */

const SHOWN_AT_FIRST = 3;
const REFRESH_MS = 60_000;
const NO_HURRY = Number.MAX_SAFE_INTEGER;

/** @type {(() => Promise<Item[]>)[]} */
const SOURCES = [clubs, challenges, streaks];

/**
 * Lists what waits for the player, the most pressing first, while the page is in view.
 * @param {Promise<unknown>} identified Settles once it is known who is here.
 */
export function waiting(identified) {
  const title = t("Waiting for you");
  const list = el("ul", { "aria-label": title });
  const more = el("button", { class: "quiet", onclick: showAll });
  const heading = el("h2", {}, title);
  const element = el(
    "section",
    { class: "panel home-list home-waiting", hidden: true },
    heading,
    list,
    more,
  );
  /** @type {Item[][]} */
  let found = [];
  let most = SHOWN_AT_FIRST;

  async function refresh() {
    await identified;
    if (document.hidden || !identity.player) return;
    // A source that fails keeps what it last said.
    found = await Promise.all(SOURCES.map((ask, n) => ask().catch(() => found[n] ?? [])));
    show();
  }

  function show() {
    const items = found
      .flat()
      .filter(
        ({ challenge }, n, all) =>
          !challenge || all.findIndex((each) => each.challenge === challenge) === n,
      )
      .sort((a, b) => a.due - b.due);
    const rows = el("ul", {}, items.slice(0, most).map(row));
    // Rows that have not changed stay, and so does the focus.
    if (rows.innerHTML !== list.innerHTML) list.replaceChildren(...rows.children);
    more.textContent = tn("Show all {n}", "Show all {n}", items.length);
    more.hidden = items.length <= most;
    element.hidden = items.length === 0;
  }

  function showAll() {
    most = Infinity;
    show();
    /** @type {HTMLElement} */ (list.children[SHOWN_AT_FIRST].lastChild).focus();
  }

  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
  refresh();
  return element;
}

/** @param {Item} item @param {number} index */
function row({ title, facts, way }, index) {
  const about = el("p", { class: "soft" }, facts.filter(Boolean).join(" · "));
  const words = el("div", { id: `waiting-${index}` }, el("bdi", {}, title), about);
  way.setAttribute("aria-describedby", words.id);
  return el("li", {}, words, way);
}

/** @returns {Promise<Item[]>} */
async function clubs() {
  /** @type {Wire["NextEvenings"]} */
  const { now, evenings, finals } = await identity.ask("GET", "me/evenings");
  const own = finals.filter(({ finalist }) => finalist);
  return [...evenings.map((each) => evening(each, now)), ...own.map(final)];
}

/** @param {Wire["NextEvening"]} evening @param {number} now @returns {Item} */
function evening({ club, name, starts_at, closes_at, way_in, challenge }, now) {
  const about = { title: name ?? t("Room {code}", { code: club }), challenge };
  if (way_in === "live") {
    const news =
      now < starts_at
        ? t("Starts {when}", { when: formatFromNow(starts_at - now) })
        : t("The evening is on now.");
    return { ...about, facts: [news], way: join(() => report(enterEvening(club))), due: 0 };
  }
  if (way_in === "late") {
    const facts = [t("Missed evening"), closesIn(closes_at - now)];
    return { ...about, facts, way: link(`c/${challenge}`, t("Play")), due: closes_at };
  }
  const way = link(clubAddress(club), tc("action", "Open"));
  return { ...about, facts: [formatEvening(starts_at)], way, due: starts_at };
}

/** @param {Wire["NextFinal"]} final @returns {Item} */
function final({ club, name }) {
  const title = name ?? t("Room {code}", { code: club });
  return { title, facts: [t("You are in the final.")], way: join(() => enterSeated(club)), due: 0 };
}

/** @param {number} ms */
const closesIn = (ms) => t("Closes {when}", { when: formatFromNow(ms) });

/** @param {() => unknown} onclick */
const join = (onclick) => el("button", { class: "primary", onclick }, t("Join"));

/** @param {string} href @param {string} words */
const link = (href, words) => el("a", { class: "button", href }, words);

/** @returns {Promise<Item[]>} */
async function challenges() {
  /** @type {Wire["ChallengeCards"]} */
  const { challenges: cards } = await identity.ask("GET", "challenges");
  return cards
    .filter(({ state, racing }) => state === "open" || racing)
    .map(({ id, challenger, settings, closes_at, players, next_round: round, racing, place }) => ({
      title: settings.name ?? challengeTitle(challenger),
      facts: [
        rulesTitle(settings),
        round
          ? settings.rounds > 1 &&
            t("Round {round} of {rounds}", { round, rounds: settings.rounds })
          : place !== null && t("{place} of {total}", { place: ordinal(place), total: players }),
        closesIn(closes_at - Date.now()),
      ],
      way: link(`c/${id}`, racing ? t("Resume") : round ? t("Play") : tc("action", "Open")),
      challenge: id,
      due: racing ? 0 : round ? closes_at : NO_HURRY,
    }));
}

/** @param {Wire["Person"] | null} challenger */
function challengeTitle(challenger) {
  if (!challenger) return t("Challenge");
  if (challenger.id === identity.player?.id) return t("Your challenge");
  return t("Challenge from {name}", { name: nameOf(challenger) });
}

/** @returns {Promise<Item[]>} */
async function streaks() {
  /** @type {Wire["StreakCards"]} */
  const { streaks: cards } = await identity.ask("GET", "streaks");
  return cards
    .filter(({ current, lapses_at }) => current || lapses_at)
    .map(({ current, longest, lapses_at, ...game }) => ({
      title: current
        ? tn("{n} deal solved in a row", "{n} deals solved in a row", current)
        : t("Solo streak"),
      facts: [
        rulesTitle(game),
        lapses_at
          ? t("Finish this deal by {time}", { time: formatTimeOfDay(lapses_at) })
          : t("Longest: {longest}", { longest }),
      ],
      way: el(
        "button",
        { onclick: () => report(playStreak(game)) },
        lapses_at ? t("Resume") : t("Play"),
      ),
      due: lapses_at ? 0 : NO_HURRY - 1,
    }));
}
