import { t, tn } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { timeOrHome } from "../../race/results-words.js";
import { endingOf, placeOf } from "../../race/statuses.js";
import { formatDate, formatDay } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { ordinal } from "../../ui/format.js";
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
    { class: "panel stack", "aria-label": t("Recent races") },
    el("h2", {}, t("Recent races")),
    growingList(first, earlier, (race) => line(race, player.id), t("Earlier races")),
  );
}

/** @param {RaceLine} race @param {string} player */
function line(race, player) {
  const { day, deal, rating } = race;
  const game = rulesTitle(race);
  const labels = [
    race.voided && t("Voided"),
    race.too_fast && t("Too fast"),
    race.status === "removed" && !race.excused && t("Removed"),
    race.late && t("Came after the start"),
    race.counts === "challenge" && t("Challenge"),
    race.counts === "none" && t("Hints"),
    race.counts === "handicapped" && t("Handicaps"),
  ];
  const about = [
    day ? formatDay(day) : formatDate(race.ended_at),
    race.counts === "deal" && deal ? t("{game}, deal {deal}", { game, deal }) : game,
    race.time_ms !== null && tn("{n} move", "{n} moves", race.moves),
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
function placing({ people, place, bots, bots_ahead, day, for_streak }) {
  const total = people + bots;
  if (total > 1) return t("{place} of {total}", { place: ordinal(place + bots_ahead), total });
  if (for_streak) return t("Solo streak");
  return day ? t("Daily deal") : t("Alone");
}

/** @param {number} points */
function change(points) {
  return el(
    "span",
    { class: points > 0 ? "rating-change rose" : "rating-change" },
    el("span", { class: "visually-hidden" }, t("Rating"), " "),
    `${points < 0 ? "−" : "+"}${Math.abs(points)}`,
  );
}
