import { stanceIn } from "../../net/stance.js";

/**
 * Goes to a room, which will not ask again whether this tab means to sit.
 * @param {string} code
 */
export function enterSeated(code) {
  stanceIn(code).write("join");
  location.assign(`r/${code}`);
}
