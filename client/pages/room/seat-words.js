import { signedOutWords } from "../../account/signed-out.js";
import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";

/** @import { SeatLoss, Snapshot } from "../../net/protocol.js" */

/** @type {Record<SeatLoss, {title: string, message: string}>} */
const LOST = {
  removed: {
    title: t("The host has removed you"),
    message: t("You can take a seat again, or just watch."),
  },
  barred: {
    title: t("The host has barred you"),
    message: t("You can watch, but you cannot take a seat or chat until the host forgives you."),
  },
  expired: {
    title: t("Your seat was freed"),
    message: t("You were away for more than six hours. Take a seat to play again."),
  },
  dropped: {
    title: t("Your connection dropped"),
    message: t("A quick match does not wait, so it went on without you."),
  },
};

/**
 * What someone without a seat is told: why they have none, and what they can do.
 * @param {Snapshot} state
 * @param {string} [me]
 * @returns {{title: string, message: string, canSit: boolean}}
 */
export function seatWords({ room, why_unseated: why }, me) {
  const lost = identity.signedOut ? signedOutWords(identity.signedOut) : why && LOST[why];
  if (lost && why === "barred") return { ...lost, canSit: false };
  const shut = whyShut(room, me);
  if (lost) {
    const message = identity.signedOut || why === "dropped" ? lost.message : (shut ?? lost.message);
    return { title: lost.title, message, canSit: !shut };
  }
  if (shut) return { title: t("No seat just now"), message: shut, canSit: false };
  const title = room.phase === "racing" ? t("Join the next race") : t("Join the race");
  return { title, message: t("Everyone gets the same deal."), canSit: true };
}

/** @param {Snapshot["room"]} room @param {string} [me] */
function whyShut({ locked, host, players, settings, finalists }, me) {
  if (finalists?.length) {
    return finalists.includes(me ?? "")
      ? null
      : t("The seats are kept for the season's finalists.");
  }
  if (locked && host !== me) return t("The host has locked this room. You can still watch.");
  // In a deserted room, asking for a seat may free last week's.
  const full =
    players.length >= settings.seats && players.some((each) => each.present && !each.bot);
  return full ? t("Every seat is taken. You can watch until one is free.") : null;
}
