import { identity } from "./identity.js";

/** @import { Refusal } from "./api.js" */
/** @import { Settings } from "./protocol.js" */
/** @import { RoomLink } from "./room.js" */

/** @param {Partial<Settings>} settings @returns {Promise<{code: string}>} */
export const openRoom = (settings) =>
  rankingByProgress((ranking) => identity.ask("POST", "rooms", { ...settings, ranking }));

/** @param {RoomLink} link @param {Partial<Settings>} settings */
export const configure = (link, settings) =>
  rankingByProgress((ranking) =>
    link.ask({ type: "configure", settings: { ...settings, ranking } }),
  );

/**
 * Asks for ranking by progress, and makes do with cards home while the server is being upgraded.
 * @template Answer
 * @param {(ranking: Settings["ranking"]) => Promise<Answer>} ask
 */
export async function rankingByProgress(ask) {
  try {
    return await ask("progress");
  } catch (refusal) {
    if (/** @type {Refusal} */ (refusal).code !== "upgrade_pending") throw refusal;
    return ask("home");
  }
}
