// Refusals that several games give, in the server's words.

import { t } from "../i18n/index.js";
import { ACE, cardName, cardOf, isRed, rankName, rankOf, suitOf } from "./cards.js";
import { GameError } from "./errors.js";

/** @import { Card } from "./cards.js" */

/** @param {Card} card @param {number} home The highest rank that is home in its suit. */
export function notNextHome(card, home) {
  const names = { wanted: cardName(cardOf(home + 1, suitOf(card))), card: cardName(card) };
  return new GameError("not_next_home", t("The {wanted} must go home before the {card}.", names));
}

/** @param {Card} card */
export const kingsOnly = (card) =>
  new GameError(
    "kings_only",
    t("An empty column takes a King, not the {card}.", { card: cardName(card) }),
  );

/** @param {Card} ace */
export const nothingGoesOn = (ace) =>
  new GameError("does_not_build", t("Nothing goes on the {onto}.", { onto: cardName(ace) }));

/** @param {Card} card @param {Card} onto */
export function wrongColourOrRank(card, onto) {
  if (rankOf(onto) === ACE) return nothingGoesOn(onto);
  const names = { card: cardName(card), onto: cardName(onto), rank: rankName(rankOf(onto) - 1) };
  return new GameError(
    "does_not_build",
    isRed(onto)
      ? t("The {onto} takes a black {rank}, not the {card}.", names)
      : t("The {onto} takes a red {rank}, not the {card}.", names),
  );
}
