// How a racer's race ended. The server decides it, and every page words it from here.

import { formatTime } from "../ui/format.js";

/** @import { Outcome, Status } from "../net/protocol.js" */

/** @typedef {{status?: Status | null, outcome?: Outcome, time_ms?: number | null}} Ended */
/** @typedef {{place: number, excused: boolean, forfeited: boolean}} Placed */

/** @type {Record<Status, string>} */
const WORDS = {
  finished: "Finished",
  too_fast: "Too fast",
  resigned: "Gave up",
  stuck: "Stuck",
  timed_out: "Out of time",
  stopped: "Stopped",
  away: "Away",
  removed: "Removed",
  forfeited: "Forfeited",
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
