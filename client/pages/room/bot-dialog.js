import { t } from "../../i18n/index.js";
import { STRENGTHS } from "../../race/bots.js";
import { closingButton, openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { report } from "../../ui/toast.js";

/** @import { RoomLink } from "../../net/room.js" */

/** @param {RoomLink} link */
export function chooseBot(link) {
  const buttons = STRENGTHS.map(({ strength, title, about }) =>
    closingButton([title, " ", el("small", {}, about)], () =>
      report(link.ask({ type: "add_bot", strength })),
    ),
  );
  openDialog(
    t("Add a bot"),
    el("div", { class: "choices" }, buttons),
    el("p", { class: "soft" }, t("Bots are on no leaderboard, and change nobody’s rating.")),
  );
}
