// A page that was open during an upgrade may meet a game that its scripts do not have.

import { findVariant } from "../games/catalogue.js";
import { t } from "../i18n/index.js";
import { Stored } from "../ui/storage.js";

/** @import { Message } from "./protocol.js" */

/** The game for which this tab last reloaded. @type {Stored<string>} */
const reloadedFor = new Stored("reloaded-for", { version: 1, valid: Boolean, perTab: true });

/**
 * Names the games that a message brings: the room's choice, and the one in its latest race.
 * @param {Message} message
 */
export function gamesIn(message) {
  /** @typedef {{settings?: {variant: string}} | null} Holder */
  /** @type {{room?: Holder, race?: Holder, snapshot?: {race?: Holder}}} */
  const { room, race, snapshot } = /** @type {object} */ (message);
  return { chosen: room?.settings?.variant, raced: (snapshot?.race ?? race)?.settings?.variant };
}

/**
 * Names a game that a message brings, if this page lacks its rules.
 * @param {Message} message
 */
export function unknownGameIn(message) {
  return Object.values(gamesIn(message)).find((variant) => variant && !findVariant(variant));
}

/**
 * Reloads the page for newer scripts, unless that has been tried, and gives the error to show.
 * @param {string} variant
 * @returns {Message}
 */
export function catchUpWith(variant) {
  if (reloadedFor.read() !== variant) {
    reloadedFor.write(variant);
    // Where storage is blocked, nothing would stop the next page from reloading too.
    if (reloadedFor.isSaved) location.reload();
  }
  const message = t("This room is playing a game that is newer than this page. Reload to join it.");
  return { type: "error", code: "upgrade_needed", message };
}
