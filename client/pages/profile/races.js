import { identity } from "../../net/identity.js";
import { timeOrHome } from "../../race/results-words.js";
import { endingOf, placeOf } from "../../race/statuses.js";
import { formatDate, formatDay } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { ordinal, plural } from "../../ui/format.js";
import { growingList } from "../../ui/growing-list.js";
import { replayAddress } from "../../ui/links.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @import { Profile, RaceLine } from "./career.js" */

const RACES_AT_ONCE = 20;

/** @param {Profile} profile */
export function recentRaces({ player, races, total_races }) {
  /** @param {RaceLine[]} shown */
  async function earlier(shown) {
    // A race that has ended since would shift the pages, so they are counted from the oldest.
    const path = `players/${player.id}/races`;
    const { total } = await identity.ask("GET", `${path}?limit=1`);
    const offset = shown.length + total - total_races;
    const { races } = await identity.ask("GET", `${path}?offset=${offset}&limit=${RACES_AT_ONCE}`);
    return { items: races, more: offset + races.length < total };
  }
  const first = { items: races, more: races.length < total_races };
  return el(
    "section",
    { class: "panel stack", "aria-label": "Recent races" },
    el("h2", {}, "Recent races"),
    growingList(first, earlier, (race) => line(race, player.id), "Earlier races"),
  );
}

/** @param {RaceLine} race @param {string} player */
function line(race, player) {
  const { day, rating } = race;
  const labels = [
    race.voided && "Voided",
    race.too_fast && "Too fast",
    race.status === "removed" && !race.excused && "Removed",
    race.late && "Came after the start",
    race.counts === "none" && "Hints",
  ];
  const about = [
    day ? formatDay(day) : formatDate(race.ended_at),
    race.counts === "deal" ? `${rulesTitle(race)}, deal ${race.deal}` : rulesTitle(race),
    race.time_ms !== null && plural(race.moves, "move"),
  ];
  return [
    el(
      "div",
      {},
      el(
        "a",
        { class: "title", href: replayAddress(race.race, player) },
        placeOf(race) === null ? endingOf(race) : `${placing(race)} · ${timeOrHome(race)}`,
      ),
      labels.flatMap((label) => (label ? [" ", el("span", { class: "badge" }, label)] : [])),
      el("p", { class: "soft" }, about.filter(Boolean).join(" · ")),
    ),
    rating && change(rating.after - rating.before),
  ];
}

/** The place as the race's own page has it, among bots and ghosts too. @param {RaceLine} race */
function placing({ people, place, bots, bots_ahead, day }) {
  if (people + bots > 1) return `${ordinal(place + bots_ahead)} of ${people + bots}`;
  return day ? "Daily deal" : "Alone";
}

/** @param {number} points */
function change(points) {
  return el(
    "span",
    { class: points > 0 ? "rating-change rose" : "rating-change" },
    el("span", { class: "visually-hidden" }, "Rating "),
    `${points < 0 ? "−" : "+"}${Math.abs(points)}`,
  );
}
