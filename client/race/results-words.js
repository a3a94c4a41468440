import { DECK } from "../rules/index.js";
import { formatTime, ordinal } from "../ui/format.js";

/** @import { Earned, RaceReport, Result, TableLine, Unrated } from "../net/protocol.js" */

/** @type {Record<Unrated, string>} */
const COUNTED_WITHOUT_RATING = {
  no_rival: "A finish counts for time and moves. Ratings need two people in the race.",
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

/** Dealt in, but never there: such a racer has no place, and no game. @param {Result} result */
export const wasAway = ({ excused, moves }) => excused && moves === 0;

/**
 * @param {Result[]} results
 * @param {string} [me]
 * @param {boolean} [cutShort] Whether the host ended the race.
 */
export function raceHeadline(results, me, cutShort = false) {
  const [first, ...sharing] = results.filter(({ place }) => place === 1);
  if (!first || first.time_ms === null) {
    if (cutShort) return HOST_ENDED;
    return results.length === 1 && first.player === me ? "You did not finish" : "Nobody finished";
  }
  if (sharing.length) return "A dead heat";
  if (results.length === 1) return `${first.player === me ? "You" : first.name} finished`;
  if (first.player === me) return "You won";
  const mine = results.find(({ player }) => player === me);
  if (mine && wasAway(mine)) return `${first.name} won while you were away`;
  return `${first.name} won${mine ? `, you came ${ordinal(mine.place)}` : ""}`;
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
