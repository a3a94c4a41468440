import { t } from "../i18n/index.js";

/** @import { SignOutReason } from "../net/protocol.js" */

/** @type {Record<string, {title: string, message: string}>} */
const WORDS = {
  elsewhere: {
    title: t("You were signed out from another device"),
    message: t("To come back, use your recovery key or a link from that device."),
  },
  too_many_devices: {
    title: t("This device was signed out to make room for another"),
    message: t("To come back, use your recovery key or a link from another device."),
  },
  deleted: {
    title: t("Your player has been deleted"),
    message: t("You can race again as a new player."),
  },
  here: {
    title: t("This browser has been signed out"),
    message: t("To come back, use your recovery key or a link from another device."),
  },
};

/**
 * Why this tab has no player any more, and the way on.
 * @param {SignOutReason} reason
 */
export function signedOutWords(reason) {
  return WORDS[reason] ?? WORDS.here;
}
