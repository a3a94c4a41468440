// Moves that a racer made, but that reached the server only after their race had ended.

import { t, tn } from "../../../i18n/index.js";
import { lateActions } from "../../../net/own-game.js";
import { toast } from "../../../ui/toast.js";

/** @import { RaceReport } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

/**
 * A racer's actions as the server counted them, and those that only this browser has.
 * @param {RaceReport} race
 * @param {string} [me]
 */
export function ownActions({ id, played, replay_gone }, me) {
  const counted = played.filter(({ player }) => player === me);
  return { counted, late: replay_gone ? [] : lateActions(id, counted) };
}

/** @param {number} count */
export function lateWords(count) {
  if (count === 0) return "";
  return tn(
    "Your last move did not reach the server before your race ended, so it does not count.",
    "Your last {n} moves did not reach the server before your race ended, so they do not count.",
    count,
  );
}

/**
 * Tells a racer who comes back to the room's next race, and so sees no results, of the last one.
 * @param {RoomLink} link
 */
export function tellOfMissedEnd(link) {
  /** The race that this tab was in when its socket failed. @type {string | undefined} */
  let interrupted;
  link.addEventListener("change", () => {
    if (!link.state) return;
    const { room, race } = link.state;
    const underWay = room.phase === "racing" || room.phase === "countdown";
    if (!link.lost && interrupted && underWay && race?.id !== interrupted) {
      toast(t("Your race ended while you were offline, so the moves you made since do not count."));
    }
    interrupted = link.lost && room.phase === "racing" ? link.own?.race.id : undefined;
  });
}
