import { identity } from "./identity.js";
import { stanceIn } from "./stance.js";

/**
 * Goes to a room, which will not ask again whether this tab means to sit.
 * @param {string} code
 */
export function enterSeated(code) {
  stanceIn(code).write("join");
  location.assign(`r/${code}`);
}

/** Goes to the quick match where strangers are gathering now. */
export async function enterQuickMatch() {
  enterSeated((await identity.ask("POST", "quick-match")).code);
}
