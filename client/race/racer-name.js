import { t } from "../i18n/index.js";
import { nameOf } from "../i18n/labels.js";
import { el } from "../ui/dom.js";

/**
 * A name, labelled if no person played under it in that race.
 * @param {{player: string, name: string, bot: boolean}} racer
 */
export function racerName({ player, name, bot }) {
  const label = player.startsWith("ghost-") ? t("Ghost") : t("Bot");
  const shown = el("bdi", {}, nameOf({ player, name }));
  return el("span", {}, shown, bot && [" ", el("span", { class: "badge" }, label)]);
}
