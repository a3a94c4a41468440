import { variantOf } from "../../games/index.js";
import { newRaceAddress } from "../../ui/links.js";
import { dealIn, rulesIn } from "../../ui/rules-fields.js";

/** @import { Start } from "./attempt.js" */

/** What the page's address asks for; null where it is silent. Throws if that does not exist. */
export function requested() {
  const asked = new URLSearchParams(location.search);
  const rules = rulesIn(asked);
  const deal = dealIn(asked.get("deal") ?? "", rules.variant);
  const namesRules = deal !== null || asked.has("variant") || asked.has("cells");
  return { deal, rules: namesRules ? rules : null };
}

/** The shortest address that opens this deal. @param {Start} start */
export function addressOf({ rules, deal }) {
  if (deal === null) return new URL("play", document.baseURI).href;
  const url = new URL(`./?deal=${deal}`, document.baseURI);
  if (rules.variant !== variantOf().name) url.searchParams.set("variant", rules.variant);
  if (rules.cells !== variantOf(rules.variant).usualCells)
    url.searchParams.set("cells", `${rules.cells}`);
  return url.href;
}

/** Where the home page opens a room for this deal. @param {Start} start */
export const raceAddressOf = ({ rules, deal }) =>
  new URL(newRaceAddress(Number(deal), rules), document.baseURI).href;
