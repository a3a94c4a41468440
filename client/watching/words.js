// What the watching pages say about a room.

import { t, tn } from "../i18n/index.js";
import { roomName } from "../race/modes.js";
import { raceHeadline, seriesHeadline } from "../race/results-words.js";
import { comingRound, finalTable, isComplete, roundLabel, roundName } from "../race/rounds.js";
import { rulesTitle } from "../ui/settings-words.js";
import { siteName } from "../ui/site.js";

/** @import { Room, Snapshot } from "../net/protocol.js" */

/** @param {Room} room */
export function roomTitle(room) {
  return roomName(room) ?? siteName;
}

/**
 * "Round 2 of 3": the one that has just ended, or else the one under way or to come.
 * @param {Snapshot} state
 * @param {boolean} [ended]
 * @returns {string | null} Null outside a series.
 */
export function roundOf({ room, results_race }, ended = room.phase === "results") {
  if (ended) return roundLabel(room, results_race ?? "");
  const round = comingRound(room);
  if (round === null) return null;
  const { series, settings, players } = room;
  if (series && !isComplete(series)) return roundName(round, series);
  return roundName(
    round,
    settings.knockout ? { ...settings, rounds: players.length - 1 } : settings,
  );
}

/**
 * "Round 2 of 3 · FreeCell · 5 watching".
 * @param {Snapshot} state
 * @param {boolean} [ended] As `roundOf` takes it.
 */
export function gistOf(state, ended) {
  const { room, race, spectators } = state;
  const watching = tn("{n} watching", "{n} watching", spectators);
  const audience = spectators > 0 && watching.replaceAll(" ", "\u00a0");
  return [roundOf(state, ended), rulesTitle((race ?? room).settings), audience]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Why this tab gets no boards; nothing if it does.
 * @param {Snapshot} state
 */
export function whyNoBoards({ race, sees_boards }) {
  if (sees_boards) return "";
  if (race?.withheld && race.settings.boards === "open") {
    return t("The boards appear when the head starts are over, so that nobody can look ahead.");
  }
  return race?.settings.boards === "sealed"
    ? t(
        "This race is sealed, so that nobody can copy a line: only those who have finished see the boards.",
      )
    : t("You are in this race, so the other boards are hidden from you in this browser.");
}

/**
 * Who won the series, if it is over, or else the latest race.
 * @param {Snapshot} state
 */
export function verdictOn({ room: { series, latest_voided, cut_short }, results }) {
  const final = finalTable(series);
  if (final) return seriesHeadline(final, { knockout: series?.knockout });
  return latest_voided
    ? t("The host voided this race")
    : raceHeadline(results ?? [], undefined, cut_short);
}
