// The shapes on the wire, as docs/protocol.md describes them. Types only.

/** @import { Said } from "../i18n/index.js" */
/** @import { Action, Card, Move } from "../rules/index.js" */

/** @typedef {{id: string, name: string}} Person */
/** @typedef {"casual" | "steady" | "expert"} Strength */
/** @typedef {Person & {ready: boolean, present: boolean, bot: Strength | "ghost" | null}} Player */
/** @typedef {Person & {bot: boolean}} Entrant */
/** @typedef {"friends" | "quick" | "ghosts" | "daily" | "solo"} Kind */
/** @typedef {"easy" | "medium" | "hard"} Difficulty */
/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */
/** @typedef {"finished" | "resigned" | "stuck" | "timed_out"} Outcome */
/** @typedef {"here" | "elsewhere" | "too_many_devices" | "deleted"} SignOutReason */
/** @typedef {"removed" | "barred" | "expired" | "dropped"} SeatLoss */
/** @typedef {Outcome | "too_fast" | "stopped" | "away" | "removed" | "forfeited"} Status */
/** @typedef {"all" | "deal" | "daily" | "none"} Counts */
/** @typedef {Action & {player: string, n: number, at: number}} Step */

/**
 * @typedef {object} Racer
 * @property {string} player
 * @property {number} home
 * @property {Outcome} [outcome]
 * @property {number} [time_ms]
 * @property {number} [hints]
 * @property {boolean} [absent]
 * @property {boolean} [removed]
 * @property {boolean} [forfeited]
 */

/** @typedef {{player: string, name: string, text: string, at: number, reaction: boolean}} ChatLine */
/** @typedef {{race: string, n: number, verdict: Verdict, move: Move | null}} Hint */
/** @typedef {{rounds: number, races: string[], table: TableLine[], voided?: string[]}} Series */
/** @typedef {{current: number, longest: number}} Streak */

/**
 * @typedef {object} TableLine
 * @property {string} player
 * @property {string} name
 * @property {boolean} bot
 * @property {number} place
 * @property {number} played
 * @property {number} wins
 * @property {number} finishes
 * @property {number} points
 * @property {number | null} best_time_ms
 */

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
 * @property {Difficulty | null} difficulty
 * @property {boolean} hints
 * @property {number} rounds
 * @property {string | null} name
 * @property {boolean} listed
 */

/**
 * @typedef {object} Room
 * @property {string | null} code Null through a watch-only link.
 * @property {Kind} kind
 * @property {"lobby" | "countdown" | "racing" | "results"} phase
 * @property {string | null} host Null in a quick match.
 * @property {Player[]} players
 * @property {Settings} settings
 * @property {Counts} counts
 * @property {number | null} starts_at
 * @property {number | null} ends_at
 * @property {boolean} cut_short Whether the host has ended the race.
 * @property {string | null} day
 * @property {Series | null} series
 * @property {boolean} locked
 * @property {string[]} muted
 * @property {boolean} latest_voided
 * @property {"any" | "latest" | "none"} voidable
 * @property {{watch_key: string, barred: Person[], muted: Person[]} | null} hosting For the host alone.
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
 * @property {Entrant[]} entrants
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
 * @property {number} hints
 * @property {boolean} bot
 * @property {boolean} excused
 * @property {boolean} forfeited
 * @property {Status | null} status
 * @property {number | null} ended_ms
 * @property {boolean} late
 */

/**
 * @typedef {object} Earned
 * @property {string} player
 * @property {string[]} boards
 * @property {string[]} records
 * @property {{before: number, after: number, provisional: boolean} | null} rating
 */

/**
 * @typedef {"no_rival" | "chosen_deal" | "hints" | "daily" | "cut_short" | "too_fast" | "voided"} Unrated
 */

/**
 * @typedef {object} RaceReport What `GET races/ID` answers.
 * @property {string} id
 * @property {number} deal
 * @property {Settings} settings
 * @property {Counts} counts
 * @property {{unrated: Unrated | null, players: Earned[]}} counted
 * @property {string | null} day
 * @property {number} starts_at
 * @property {number} ended_at
 * @property {boolean} cut_short
 * @property {Result[]} results
 * @property {Step[]} played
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
 * @property {SeatLoss | null} [why_unseated]
 * @property {ChatLine[]} chat
 * @property {number} spectators
 */

/**
 * @typedef {object} Patch What has changed, in place of a large `room` or snapshot.
 * @property {"patch"} type
 * @property {Partial<Snapshot>} snapshot
 * @property {Partial<Room>} room
 * @property {Player[]} players
 * @property {string[]} unseated
 */

/**
 * `started` and the fields of `results` are left out, since the state follows each. So is `ack`: a move is
 * kept until the race ends, whatever the answer.
 * @typedef {Snapshot
 *   | Patch
 *   | {type: "results"}
 *   | {type: "room", room: Room}
 *   | {type: "rejected", race: string, n: number, code: string} & Said
 *   | {type: "progress", race: string, racers: Racer[]}
 *   | {type: "played", race: string, moves: Step[]}
 *   | {type: "chat"} & ChatLine
 *   | {type: "hint"} & Hint
 *   | {type: "spectators", count: number}
 *   | {type: "displaced"}
 *   | {type: "ok", id: number}
 *   | {type: "error", id?: number, code: string, reason?: string} & Said
 *   | {type: "pong", now: number}} Message
 */

export {};
