export { roomName } from "../i18n/labels.js";

/** @import { Room } from "../net/protocol.js" */

/** The daily deal and a timed run have one seat, and no company. @param {Room} room */
export const isSolitary = ({ kind }) => kind === "daily" || kind === "solo";
