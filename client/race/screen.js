// What a page shows of a room at one stage. Types only.

/** @import { Snapshot } from "../net/protocol.js" */

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(state: Snapshot) => void} show Called on every change while it is the screen shown.
 * @property {(state: Snapshot) => void} [tick] Called several times a second as well, for clocks.
 * @property {() => void} [hide] Called when another screen takes its place.
 */

export {};
