import { findVariant, variantOf } from "../games/catalogue.js";
import { t } from "../i18n/index.js";
import { nameOf } from "../i18n/labels.js";
import { formatTime, ordinal, sentences } from "../ui/format.js";
import { reachWords } from "./progress.js";

/** @import { Earned, RaceReport, Result, TableLine, Unrated } from "../net/protocol.js" */

/** @type {Record<Unrated, string>} */
const COUNTED_WITHOUT_RATING = {
  no_rival: t(
    "A finish counts for time and moves. Ratings need two people in the race from its start.",
  ),
  challenge: t("It counts in the standings. Ratings are unchanged."),
  chosen_deal: t("A finish counts on this deal’s own leaderboards. Ratings are unchanged."),
  hints: t("Hints were allowed, so this race counted on no leaderboard."),
  handicaps: t("With handicaps, this race counted only in this room."),
  daily: t("A finish counts on the daily leaderboard."),
  cut_short: t("This race was ended early, so ratings are unchanged."),
  too_fast: t("A finish was too fast to be rated, so ratings are unchanged."),
  voided: t("Whoever runs this server has struck this race from the leaderboards."),
};

const RATING_HELD = {
  overlap: t("You were in another rated race at the same time, so your rating did not rise."),
  ceiling: t("To rise further, beat stronger players whose ratings are no longer provisional."),
};

/** @type {Record<string, string>} */
const RECORDS = { time: t("Your best time yet."), moves: t("Your fewest moves yet.") };

export const HOST_ENDED = t("The host ended the race");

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
    if (host && !cutShort) {
      return host === mine ? t("You forfeited") : t("{name} forfeited", { name: nameOf(host) });
    }
    if (cutShort) return HOST_ENDED;
    return results.length === 1 && mine ? t("You did not finish") : t("Nobody finished");
  }
  const name = nameOf(first);
  if (sharing.length) return t("A dead heat");
  if (results.filter(({ excused }) => !excused).length === 1) {
    return first === mine ? t("You finished") : t("{name} finished", { name });
  }
  if (first === mine) return t("You won");
  if (!mine) return t("{name} won", { name });
  if (mine.status === "away") return t("{name} won while you were away", { name });
  if (mine.forfeited) return t("{name} won, you forfeited", { name });
  if (mine.excused) return t("{name} won, you were removed", { name });
  return t("{name} won, you came {place}", { name, place: ordinal(mine.place) });
}

/**
 * Says how an attempt at a challenge ended, or gives null for any other race. It names no winner,
 * since its ghosts are only some of the runs on the challenge's table.
 * @param {RaceReport["challenge"]} challenge
 * @param {Result[]} results
 * @param {string} [me]
 */
export function attemptHeadline(challenge, results, me) {
  const [run, ...others] = results.filter(({ bot }) => !bot);
  if (!challenge || !run || others.length) return null;
  const name = nameOf(run);
  if (run.time_ms === null) {
    return run.player === me ? t("You did not finish") : t("{name} did not finish", { name });
  }
  const time = formatTime(run.time_ms);
  return run.player === me
    ? t("You finished in {time}", { time })
    : t("{name} finished in {time}", { name, time });
}

/**
 * @param {TableLine[]} table
 * @param {{me?: string, medal?: number | null, knockout?: boolean}} [how] The reader's `medal` is
 *   shown above it, and must not pass for the winner's.
 */
export function seriesHeadline([first, second], { me, medal, knockout } = {}) {
  if (second?.place === first.place) return t("The series is tied");
  if (first.player === me) return knockout ? t("You won the knockout") : t("You won the series");
  const name = nameOf(first);
  if (!medal) {
    return knockout ? t("{name} won the knockout", { name }) : t("{name} won the series", { name });
  }
  const place = ordinal(medal);
  return knockout
    ? t("{name} won the knockout, you came {place}", { name, place })
    : t("{name} won the series, you came {place}", { name, place });
}

/** @param {RaceReport["counted"]} counted @param {string} [me] */
export function whatCounted({ unrated, players }, me) {
  const { records = [], rating } = players.find(({ player }) => player === me) ?? {};
  const counted = unrated
    ? COUNTED_WITHOUT_RATING[unrated]
    : t("This race counted for ratings and the leaderboards.");
  const held = rating?.held ? [RATING_HELD[rating.held]] : [];
  return sentences(counted, ...held, ...records.map((board) => RECORDS[board]));
}

/** "Rating 1579 (+79)". @param {NonNullable<Earned["rating"]>} rating */
export function ratingChange({ before, after }) {
  const sign = after === before ? "±" : after < before ? "−" : "+";
  return t("Rating {rating} ({change})", {
    rating: after,
    change: sign + Math.abs(after - before),
  });
}

/**
 * "2:31.4", or what placed a racer who did not finish: "31 of 52 home", or "78% done".
 * @param {{time_ms: number | null, home: number, progress?: number | null, variant?: string}} result
 *   With no variant, it is of the daily deal.
 */
export function timeOrHome({ time_ms, home, progress, variant = variantOf().name }) {
  if (time_ms !== null) return formatTime(time_ms);
  const all = findVariant(variant)?.cards;
  if (!all || typeof progress === "number") return reachWords({ home, progress });
  return t("{home} of {all} home", { home, all });
}
