import { variantOf } from "../games/catalogue.js";
import { t } from "../i18n/index.js";
import { shareLink } from "../ui/share.js";

/** @import { RaceReport } from "../net/protocol.js" */

/** Shares the link at which a friend runs an ended race against its ghosts. @param {RaceReport} race */
export function shareGhosts({ id, settings }) {
  const game = variantOf(settings.variant).familyTitle;
  return shareLink(`races/${id}/ghosts`, t("Race this {game} deal", { game }));
}
