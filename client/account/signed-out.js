/** @import { SignOutReason } from "../net/protocol.js" */

/** @type {Record<string, {title: string, message: string}>} */
const WORDS = {
  elsewhere: {
    title: "You were signed out from another device",
    message: "To come back, use your recovery key or a link from that device.",
  },
  too_many_devices: {
    title: "This device was signed out to make room for another",
    message: "To come back, use your recovery key or a link from another device.",
  },
  deleted: {
    title: "Your player has been deleted",
    message: "You can race again as a new player.",
  },
  here: {
    title: "This browser has been signed out",
    message: "To come back, use your recovery key or a link from another device.",
  },
};

/**
 * Why this tab has no player any more, and the way on.
 * @param {SignOutReason} reason
 */
export function signedOutWords(reason) {
  return WORDS[reason] ?? WORDS.here;
}
