// What a room offers. The server's table of modes decides, so no screen tests a room's `kind`.

export { roomName } from "../i18n/labels.js";

/** @import { Room } from "../net/protocol.js" */

/** Says whether the room has one seat, and no company. @param {Room} room */
export const isSolitary = (room) => room.solitary;

/**
 * Says whether the room offers its viewer something. A hub of the first release does not say.
 * @param {Room} room
 * @param {Room["can"][number]} ability
 */
export const can = (room, ability) => room.can?.includes(ability) ?? false;

/** Says whether the room is a club's own, or that of one of its evenings. @param {Room} room */
export const belongsToClub = (room) =>
  Boolean(room.fixture || (can(room, "see_history") && room.settings.name));
