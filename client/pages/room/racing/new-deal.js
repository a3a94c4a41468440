import { t } from "../../../i18n/index.js";
import { confirm } from "../../../ui/dialog.js";
import { report } from "../../../ui/toast.js";

export const ENDS_STREAK = t("It counts as a loss, and ends your streak.");

/**
 * Adds the way to leave a solo streak's deal for another, which is to give it up.
 * @param {import("../../../net/room.js").RoomLink} link
 * @param {import("../../../table/play.js").Play} play
 */
export function newDealTool(link, play) {
  async function startAnother() {
    const race = link.own?.race.id;
    const agreed = await confirm({
      title: t("Start another deal?"),
      message: ENDS_STREAK,
      action: t("Start another"),
      cancel: t("Keep playing"),
    });
    if (!agreed) return;
    await link.ask({ type: "resign", race });
    await link.ask({ type: "rematch" });
  }
  return play.addMenuItem({ label: t("New deal"), run: () => report(startAnother()) });
}
