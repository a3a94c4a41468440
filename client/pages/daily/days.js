import { DECK } from "../../rules/index.js";
import { formatTime } from "../../ui/format.js";

/** @import { Outcome } from "../../net/protocol.js" */
/** @import { Entry } from "../leaderboards/entries.js" */

/** @typedef {{race: string, outcome: Outcome, home: number, moves: number, time_ms: number | null, too_fast: boolean, rank: number | null}} Attempt */
/** @typedef {{day: string, ends_at: number, deal: number | null, finishers: number, best: Entry | null, result: Attempt | null}} Day */
/** @typedef {{current: number, longest: number}} Streak */
/** @typedef {{timezone: string, today: Day, state: "new" | "racing" | "done", streak: Streak, time_limit: number}} Today */

/**
 * "2:31.4", or "31 of 52 home".
 * @param {{time_ms: number | null, home: number}} result
 */
export const headline = ({ time_ms, home }) =>
  time_ms === null ? `${home} of ${DECK.length} home` : formatTime(time_ms);
