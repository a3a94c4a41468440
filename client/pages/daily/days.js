/** @import { Wire } from "../../net/protocol.js" */

/** @typedef {Wire["AttemptView"]} Attempt */
/** @typedef {Wire["DayView"]} Day */
/** @typedef {Wire["Today"]} Today */

export {};
