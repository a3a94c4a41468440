import { t } from "../i18n/index.js";
import { identity } from "../net/identity.js";
import { clocksFor } from "../ui/game-settings.js";
import { askName } from "../ui/name-dialog.js";

/** @import { GameChoice } from "../games/catalogue.js" */
/** @import { Settings } from "../net/protocol.js" */

const DAY_MS = 86_400_000;

/** Enough for luck to even out, and for everyone to find an evening. */
export const USUAL_TERMS = { rounds: 3, days: 3 };

const ASKING = {
  title: t("Challenge friends"),
  message: t("Everyone plays the same secret deals, whenever it suits them."),
  action: t("Make the challenge"),
};

/** @param {number} days */
export const daysFromNow = (days) => Date.now() + days * DAY_MS;

/**
 * Makes a challenge on the usual terms and goes to its page, asking for a name if there is none.
 * @param {string} name
 * @param {GameChoice} game
 */
export async function challengeFriends(name, game) {
  if (name) await makeChallenge(name, game);
  else askName(ASKING, (given) => makeChallenge(given, game));
}

/**
 * Makes a challenge and goes to its page.
 * @param {string} name The challenger's.
 * @param {GameChoice & Partial<Settings> & {closes_at?: number}} terms
 */
export async function makeChallenge(name, terms) {
  await identity.goBy(name);
  const { id } = await identity.ask("POST", "challenges", {
    rounds: USUAL_TERMS.rounds,
    closes_at: daysFromNow(USUAL_TERMS.days),
    time_limit: clocksFor(terms.variant, "usual").time_limit,
    ranking: "progress",
    ...terms,
  });
  location.assign(`c/${id}`);
}
