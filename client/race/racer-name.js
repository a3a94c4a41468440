import { t } from "../i18n/index.js";
import { nameOf } from "../i18n/labels.js";
import { el } from "../ui/dom.js";
import { emblemOf } from "./emblems.js";
import { teamMark } from "./teams.js";

/** @import { Team } from "../net/protocol.js" */

/**
 * An emblem, a name and any team's mark, labelled if no person played under it in that race.
 * @param {{player: string, name: string, bot: boolean, emblem?: number | null, team?: Team | null}} racer
 */
export function racerName({ player, name, bot, emblem, team }) {
  const label = player.startsWith("ghost-") ? t("Ghost") : t("Bot");
  const shown = el("bdi", {}, nameOf({ player, name }));
  const badge = bot && [" ", el("span", { class: "badge" }, label)];
  return el("span", {}, emblemOf({ player, emblem }), shown, team && [" ", teamMark(team)], badge);
}
