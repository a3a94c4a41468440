import { identity } from "../../net/identity.js";
import { timeOrHome } from "../../race/results-words.js";
import { formatDate, formatDay } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { ordinal, plural } from "../../ui/format.js";
import { growingList } from "../../ui/growing-list.js";
import { replayAddress } from "../../ui/links.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @import { Profile, RaceLine } from "./career.js" */

const RACES_AT_ONCE = 20;

/** Dealt in, but never there. @param {RaceLine} race */
export const missed = ({ excused, moves }) => excused && moves === 0;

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
  const { people, place, day, rating } = race;
  const away = missed(race);
  const labels = [
    race.voided && "Voided",
    race.too_fast && "Too fast",
    race.excused && !away && "Excused",
    race.forfeited && "Forfeited",
    race.counts === "none" && "Hints",
  ];
  const result = people > 1 ? `${ordinal(place)} of ${people}` : day ? "Daily deal" : "Alone";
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
        away ? "Away" : `${result} · ${timeOrHome(race)}`,
      ),
      labels.flatMap((label) => (label ? [" ", el("span", { class: "badge" }, label)] : [])),
      el("p", { class: "soft" }, about.filter(Boolean).join(" · ")),
    ),
    rating && change(rating.after - rating.before),
  ];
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
