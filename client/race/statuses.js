// How a racer's race ended. The server decides it, and every page words it from here.

import { tc } from "../i18n/index.js";
import { formatTime } from "../ui/format.js";

/** @import { Outcome, Status } from "../net/protocol.js" */

/** @typedef {{status?: Status | null, outcome?: Outcome, time_ms?: number | null}} Ended */
/** @typedef {{place: number, excused: boolean, forfeited: boolean}} Placed */

/** @type {Record<Status, string>} */
const WORDS = {
  finished: tc("racer", "Finished"),
  too_fast: tc("racer", "Too fast"),
  resigned: tc("racer", "Gave up"),
  stuck: tc("racer", "Stuck"),
  timed_out: tc("racer", "Out of time"),
  stopped: tc("racer", "Stopped"),
  away: tc("racer", "Away"),
  removed: tc("racer", "Removed"),
  forfeited: tc("racer", "Forfeited"),
};

/** A finishing time, or the word for why there is none. @param {Ended} ended */
export function endingOf({ status, outcome, time_ms }) {
  if (typeof time_ms === "number" && status !== "forfeited") return formatTime(time_ms);
  // A hub of the first release sends no status, and a later one may send a new one.
  return (status && WORDS[status]) ?? (outcome && WORDS[outcome]) ?? "";
}

/** The place to show, which the excused and the forfeited lack. @param {Placed} result */
export const placeOf = ({ place, excused, forfeited }) => (excused || forfeited ? null : place);

/** Whether there is a game to replay or review. @param {{excused: boolean, moves: number}} result */
export const hasGame = ({ excused, moves }) => !excused || moves > 0;

/** Whether the host or the network ended it, and not the racer or the clock. @param {Ended} ended */
export const wasPutOut = ({ status }) =>
  status === "away" || status === "removed" || status === "forfeited";
