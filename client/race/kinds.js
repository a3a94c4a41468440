/** @import { Room } from "../net/protocol.js" */

/** The daily deal and a timed run have one seat, and no company. @param {Room} room */
export const isSolitary = ({ kind }) => kind === "daily" || kind === "solo";

/** What a room is called, unless it goes by its code alone. @param {Room} room */
export function roomName({ kind, settings }) {
  if (kind === "quick") return "Quick match";
  return kind === "ghosts" ? "Race the ghosts" : settings.name;
}
