// A page that was open during an upgrade may meet a game that its scripts do not have.

import { GAMES } from "../games/catalogue.js";
import { t } from "../i18n/index.js";
import { Stored } from "../ui/storage.js";

/** @import { Message } from "./protocol.js" */

/** The game for which this tab last reloaded. @type {Stored<string>} */
const reloadedFor = new Stored("reloaded-for", { version: 1, valid: Boolean, perTab: true });

/**
 * Names the game that a message brings, if this page lacks its rules.
 * @param {Message} message
 */
export function unknownGameIn(message) {
  /** @type {{room?: {settings?: {variant: string}}}} */
  const { room } = /** @type {object} */ (message);
  const variant = room?.settings?.variant;
  return GAMES.some((game) => game.variant === variant) ? undefined : variant;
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
