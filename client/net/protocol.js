// The shapes on the wire, as docs/protocol.md describes them. Types only.

/** @import { Action, Card } from "../rules/index.js" */

/** @typedef {{id: string, name: string}} Person */
/** @typedef {Person & {ready: boolean, present: boolean}} Player */
/** @typedef {"finished" | "resigned" | "stuck" | "timed_out"} Outcome */
/** @typedef {"all" | "deal" | "none"} Counts */
/** @typedef {Action & {player: string, n: number}} Step */
/** @typedef {{player: string, home: number, outcome?: Outcome, time_ms?: number}} Racer */
/** @typedef {{player: string, name: string, text: string, at: number}} ChatLine */

/**
 * @typedef {object} Settings
 * @property {string} variant
 * @property {number} cells
 * @property {number | null} deal
 * @property {boolean} autoplay
 * @property {boolean} undo
 * @property {number} seats
 * @property {number} countdown
 * @property {number} time_limit
 * @property {number} grace
 * @property {string} boards
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {"lobby" | "countdown" | "racing" | "results"} phase
 * @property {string} host
 * @property {Player[]} players
 * @property {Settings} settings
 * @property {Counts} counts
 * @property {number | null} starts_at
 * @property {number | null} ends_at
 */

/**
 * @typedef {object} Race
 * @property {string} id
 * @property {Card[][]} columns
 * @property {(Card | null)[]} cells
 * @property {number} starts_at
 * @property {number} ends_at
 * @property {Settings} settings
 * @property {number | null} deal
 * @property {Person[]} entrants
 */

/**
 * @typedef {object} Result
 * @property {string} player
 * @property {string} name
 * @property {number} place
 * @property {Outcome} outcome
 * @property {number} home
 * @property {number} moves
 * @property {number} undos
 * @property {number | null} time_ms
 * @property {boolean} too_fast
 */

/**
 * @typedef {object} Snapshot
 * @property {"snapshot"} type
 * @property {number} now
 * @property {Room} room
 * @property {Race | null} race
 * @property {Racer[]} racers
 * @property {boolean} sees_boards
 * @property {Step[]} played
 * @property {Result[] | null} results
 * @property {string | null} results_race
 * @property {{moves: Step[]} | null} you
 * @property {"here" | "elsewhere" | "vacant" | null} seat
 * @property {ChatLine[]} chat
 */

/**
 * `started` and `results` are left out, since a snapshot comes with each. So is `ack`: a move is
 * kept until the race ends, whatever the answer.
 * @typedef {Snapshot
 *   | {type: "room", room: Room}
 *   | {type: "rejected", race: string, n: number, code: string, message: string}
 *   | {type: "progress", race: string, racers: Racer[]}
 *   | {type: "played", race: string, moves: Step[]}
 *   | {type: "chat"} & ChatLine
 *   | {type: "displaced"}
 *   | {type: "ok", id: number}
 *   | {type: "error", id?: number, code: string, message: string}
 *   | {type: "pong", now: number}} Message
 */

export {};
