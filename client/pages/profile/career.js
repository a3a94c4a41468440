/** @import { Counts, Outcome, Person, Status, Streak } from "../../net/protocol.js" */

/** @typedef {{value: number, race: string}} Best */
/** @typedef {{at: number, rating: number, race: string}} Point */
/** @typedef {{player: Person, races: number, ahead: number, behind: number}} Rival */

/**
 * @typedef {object} Form How a player does under one set of rules, on drawn deals.
 * @property {string} variant
 * @property {number} cells
 * @property {number | null} rating
 * @property {boolean} provisional
 * @property {number | null} rank
 * @property {Point[]} chart
 * @property {number} races
 * @property {number} finishes
 * @property {number} wins
 * @property {number} streak
 * @property {number} longest_streak
 * @property {Best | null} best_time
 * @property {Best | null} fewest_moves
 */

/**
 * @typedef {object} RaceLine
 * @property {string} race
 * @property {number} ended_at
 * @property {string} variant
 * @property {number} cells
 * @property {number | null} deal
 * @property {string | null} day
 * @property {Counts} counts
 * @property {boolean} voided
 * @property {number} people
 * @property {number} place
 * @property {Outcome} outcome
 * @property {number} home
 * @property {number} moves
 * @property {number | null} time_ms
 * @property {boolean} too_fast
 * @property {boolean} excused
 * @property {boolean} forfeited
 * @property {Status | null} status
 * @property {boolean} late
 * @property {number} bots
 * @property {number} bots_ahead
 * @property {boolean} contest
 * @property {{before: number, after: number} | null} rating
 */

/**
 * @typedef {object} Profile
 * @property {Person} player
 * @property {number} created_at
 * @property {Form[]} forms
 * @property {Streak} daily_streak
 * @property {Rival[]} rivals
 * @property {RaceLine[]} races
 * @property {number} total_races
 */

export {};
