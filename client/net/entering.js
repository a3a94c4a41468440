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

/**
 * Goes to a room of which this player is host, and starts a race on arriving if none is under way.
 * @param {string} code
 */
export function enterAndStart(code) {
  stanceIn(code).write("start");
  location.assign(`r/${code}`);
}

/** Goes to the quick match where strangers are gathering now. */
export async function enterQuickMatch() {
  enterSeated(await findQuickMatch());
}

/**
 * Goes from a quick match that will not race this player to the one where strangers are gathering,
 * if that is another. Back does not return to the first.
 * @param {string | null} from
 * @param {() => boolean} stillWanted Asked once the answer has come.
 */
export async function changeQuickMatch(from, stillWanted) {
  const code = await findQuickMatch();
  if (code === from || !stillWanted()) return false;
  stanceIn(code).write("join");
  location.replace(`r/${code}`);
  return true;
}

/** @returns {Promise<string>} */
async function findQuickMatch() {
  return (await identity.ask("POST", "quick-match")).code;
}
