import { isSolitary } from "../../race/kinds.js";
import { plural } from "../../ui/format.js";

/** @import { Player, Room } from "../../net/protocol.js" */

/** What the next race is waiting for. @param {Room} room @param {string} [me] */
export function waitingFor(room, me) {
  const { players } = room;
  const hosting = room.host === me;
  if (isSolitary(room)) return "";
  if (players.length === 0) return "Nobody has a seat yet.";
  if (players.length === 1) {
    return hosting ? "Send the link to friends, or start alone." : "Waiting for more players.";
  }
  const unready = players.filter(({ id, present, ready }) => present && !ready && id !== room.host);
  if (unready.length) return `${subject(unready, me)} not ready yet.`;

  const host = players.find(({ id }) => id === room.host);
  const away = players.filter((player) => !player.present);
  if (host && !host.present) {
    return `Waiting for ${host.name}, the host, to come back. After a minute, someone here stands in and can start.`;
  }
  // With everyone here ready, only the room's absent owner can be holding the race up.
  if (host?.ready && away.length) {
    const owner = away.length === 1 ? away[0].name : "the room’s own host";
    const standIn = hosting ? "You are" : `${host.name} is`;
    return `Waiting for ${owner} to come back. ${standIn} standing in as host, and can start.`;
  }
  if (hosting) return "Everyone here is ready.";
  return host ? `Waiting for ${host.name} to start.` : "Waiting for the others.";
}

/**
 * "Gus is", "You and 2 others are", "3 players are".
 * @param {Player[]} players
 * @param {string} [me]
 */
export function subject(players, me) {
  const others = players.filter(({ id }) => id !== me);
  if (others.length === players.length) {
    return others.length === 1 ? `${others[0].name} is` : `${plural(others.length, "player")} are`;
  }
  if (others.length === 0) return "You are";
  return `You and ${others.length === 1 ? others[0].name : plural(others.length, "other")} are`;
}
