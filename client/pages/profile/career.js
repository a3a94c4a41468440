/** @import { Wire } from "../../net/protocol.js" */

/** @typedef {Wire["Best"]} Best */
/** @typedef {Wire["RatingPoint"]} Point */
/** @typedef {Wire["RivalView"]} Rival */
/** @typedef {Wire["FormView"]} Form How a player does under one set of rules, on drawn deals. */
/** @typedef {Wire["RaceLine"]} RaceLine */
/** @typedef {Wire["Profile"]} Profile */

export {};
