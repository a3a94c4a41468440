import { gameChoice, variantOf } from "../../games/catalogue.js";
import { t, tc } from "../../i18n/index.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @type {Record<string, string>} */
const GRADES = {
  easy: tc("a deal is", "easy"),
  medium: tc("a deal is", "medium"),
  hard: tc("a deal is", "hard"),
};

const WARNINGS = { lost: t("cannot be won"), unproved: t("not proved winnable") };

/**
 * Says what is on the table, with what matters most first, since a phone cuts off the end.
 * @param {import("./attempt.js").Start} start
 * @param {keyof typeof WARNINGS | null} [warning]
 */
export function labelOf({ rules, deal, difficulty }, warning) {
  const number = deal === null ? t("Your position") : t("Deal {deal}", { deal });
  const game = rulesTitle(rules) !== rulesTitle(gameChoice()) && rulesTitle(rules);
  // Such a game's numbers run to sixteen digits.
  const [first, second] = variantOf(rules.variant).hidden ? [game, number] : [number, game];
  const parts = [first, warning && WARNINGS[warning], second, difficulty && GRADES[difficulty]];
  return parts.filter(Boolean).join(" · ");
}
