/** @import { Outcome, Streak } from "../../net/protocol.js" */
/** @import { Entry } from "../../ranking/entries.js" */

/** @typedef {{race: string, outcome: Outcome, home: number, moves: number, time_ms: number | null, too_fast: boolean, rank: number | null}} Attempt */
/** @typedef {{day: string, ends_at: number, deal: number | null, finishers: number, best: Entry | null, result: Attempt | null}} Day */
/** @typedef {{timezone: string, today: Day, state: "new" | "racing" | "done", streak: Streak, time_limit: number, yesterday?: {day: Day, code: string} | null}} Today */

export {};
