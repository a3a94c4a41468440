// Short names for the shapes on the wire, which scripts/wire-types generates. Types only.

/** @import { components } from "../../types/wire.js" */
/** @import { Action } from "../rules/index.js" */

/** @typedef {components["schemas"]} Schemas */

/**
 * Adds what a schema cannot say: the server fills in `cells`, and only a move has piles.
 * @template Shape
 * @typedef {Shape extends Schemas["Settings"] ? Shape & {cells: number}
 *   : Shape extends Schemas["StepView"] ? Omit<Shape, "type" | "from" | "to" | "count"> & Action
 *   : {[Field in keyof Shape]: AsSent<Shape[Field]>}} AsSent
 */

/** @typedef {AsSent<Schemas>} Wire What the server sends, by the name of its struct. */

/** @typedef {Wire["About"]} About */
/** @typedef {Wire["Person"]} Person */
/** @typedef {Wire["PlayerView"]} Player */
/** @typedef {Wire["Entrant"]} Entrant */
/** @typedef {Wire["Handicap"]} Handicap */
/** @typedef {Wire["Settings"]} Settings */
/** @typedef {Wire["RoomView"]} Room */
/** @typedef {Wire["RaceView"]} Race */
/** @typedef {Wire["RacerView"]} Racer */
/** @typedef {Wire["StepView"]} Step */
/** @typedef {Wire["Result"]} Result */
/** @typedef {Wire["Earned"]} Earned */
/** @typedef {Wire["RaceReport"]} RaceReport */
/** @typedef {Wire["ChallengeView"]} Challenge */
/** @typedef {Wire["Series"]} Series */
/** @typedef {Wire["Line"]} TableLine */
/** @typedef {Wire["TeamLine"]} TeamLine */
/** @typedef {TeamLine["team"]} Team */
/** @typedef {Wire["Streak"]} Streak */
/** @typedef {Wire["Snapshot"]} Snapshot */
/** @typedef {Omit<Wire["Chat"], "type">} ChatLine */
/** @typedef {Omit<Wire["Hint"], "type">} Hint */
/** @typedef {Wire["Patch"] & {snapshot: Partial<Snapshot>, room: Partial<Room>}} Patch */
/** @typedef {Exclude<Wire["ToClient"], {type: "patch"}> | Patch} Message */

/** @typedef {Wire["AddBot"]["strength"]} Strength */
/** @typedef {Wire["Hint"]["verdict"]} Verdict */
/** @typedef {Room["kind"]} Kind */
/** @typedef {Room["counts"]} Counts */
/** @typedef {Result["outcome"]} Outcome */
/** @typedef {NonNullable<Result["status"]>} Status */
/** @typedef {NonNullable<Settings["difficulty"]>} Difficulty */
/** @typedef {NonNullable<Snapshot["why_unseated"]>} SeatLoss */
/** @typedef {NonNullable<Wire["Me"]["signed_out"]>} SignOutReason */
/** @typedef {NonNullable<Wire["Counted"]["unrated"]>} Unrated */

export {};
