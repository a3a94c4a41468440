import { t } from "../i18n/index.js";

/** @import { Room, Series } from "../net/protocol.js" */

/** @param {Series} series */
export const isComplete = ({ races, rounds }) => races.length >= rounds;

/** Whether rounds have been played, and more are to come. @param {Room} room */
export const isMidSeries = ({ series }) =>
  series !== null && series.races.length > 0 && !isComplete(series);

/**
 * The number of the round that is under way or comes next, or null outside a series.
 * @param {Room} room
 */
export function comingRound({ series, settings }) {
  if (series && !isComplete(series)) return series.races.length + 1;
  return settings.rounds > 1 || settings.knockout ? 1 : null;
}

/**
 * "Round 2 of 3", or null outside a series and for a round that was voided.
 * @param {Room} room
 * @param {string} [race] By default, the one that is starting.
 */
export function roundLabel({ series, challenge }, race = "") {
  if (challenge && challenge.rounds > 1) return t("Round {round} of {rounds}", challenge);
  if (!series || series.voided?.includes(race)) return null;
  const round = series.races.indexOf(race) + 1 || series.races.length + 1;
  return roundName(round, series);
}

/**
 * Names a round. A knockout's length is not known beforehand, since several may go out at once.
 * @param {number} round @param {{rounds: number, knockout?: boolean}} series
 */
export function roundName(round, { rounds, knockout }) {
  if (!knockout) return t("Round {round} of {rounds}", { round, rounds });
  return round === rounds ? t("Knockout final") : t("Knockout round {round}", { round });
}

/**
 * The table of a series that is over and has a winner. It has none if every racer was excused.
 * @param {Series | null} series
 */
export const finalTable = (series) =>
  series?.table.length && isComplete(series) ? series.table : null;
