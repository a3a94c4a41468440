import { DECK } from "../rules/index.js";
import { formatTime, ordinal } from "../ui/format.js";

/** @import { Earned, RaceReport, Result, TableLine, Unrated } from "../net/protocol.js" */

/** @type {Record<Unrated, string>} */
const COUNTED_WITHOUT_RATING = {
  no_rival:
    "A finish counts for time and moves. Ratings need two people in the race from its start.",
  chosen_deal: "A finish counts on this deal’s own leaderboards. Ratings are unchanged.",
  hints: "Hints were allowed, so this race counted on no leaderboard.",
  daily: "A finish counts on the daily leaderboard.",
  cut_short: "This race was ended early, so ratings are unchanged.",
  too_fast: "A finish was too fast to be rated, so ratings are unchanged.",
  voided: "Whoever runs this server has struck this race from the leaderboards.",
};

/** @type {Record<string, string>} */
const RECORDS = { time: "Your best time yet.", moves: "Your fewest moves yet." };

export const HOST_ENDED = "The host ended the race";

/**
 * @param {Result[]} results
 * @param {string} [me]
 * @param {boolean} [cutShort] Whether the host ended the race.
 */
export function raceHeadline(results, me, cutShort = false) {
  const [first, ...sharing] = results.filter(({ place }) => place === 1);
  const mine = results.find(({ player }) => player === me);
  if (!first || first.time_ms === null) {
    const host = results.find(({ forfeited }) => forfeited);
    if (host && !cutShort) return host === mine ? "You forfeited" : `${host.name} forfeited`;
    if (cutShort) return HOST_ENDED;
    return results.length === 1 && mine ? "You did not finish" : "Nobody finished";
  }
  if (sharing.length) return "A dead heat";
  if (results.filter(({ excused }) => !excused).length === 1) {
    return first === mine ? "You finished" : `${first.name} finished`;
  }
  if (first === mine) return "You won";
  if (!mine) return `${first.name} won`;
  if (mine.status === "away") return `${first.name} won while you were away`;
  if (mine.forfeited) return `${first.name} won, you forfeited`;
  if (mine.excused) return `${first.name} won, you were removed`;
  return `${first.name} won, you came ${ordinal(mine.place)}`;
}

/** @param {TableLine[]} table @param {string} [me] */
export function seriesHeadline([first, second], me) {
  if (second?.place === first.place) return "The series is tied";
  return `${first.player === me ? "You" : first.name} won the series`;
}

/** @param {RaceReport["counted"]} counted @param {string} [me] */
export function whatCounted({ unrated, players }, me) {
  const records = players.find(({ player }) => player === me)?.records ?? [];
  const counted = unrated
    ? COUNTED_WITHOUT_RATING[unrated]
    : "This race counted for ratings and the leaderboards.";
  return [counted, ...records.map((board) => RECORDS[board])].join(" ");
}

/** "Rating 1579 (+79)". @param {NonNullable<Earned["rating"]>} rating */
export function ratingChange({ before, after }) {
  return `Rating ${after} (${after === before ? "±" : after < before ? "−" : "+"}${Math.abs(after - before)})`;
}

/**
 * "2:31.4", or "31 of 52 home".
 * @param {{time_ms: number | null, home: number}} result
 */
export const timeOrHome = ({ time_ms, home }) =>
  time_ms === null ? `${home} of ${DECK.length} home` : formatTime(time_ms);
