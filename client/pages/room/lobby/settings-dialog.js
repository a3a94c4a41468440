import { t } from "../../../i18n/index.js";
import { configure } from "../../../net/settings.js";
import { isMidSeries } from "../../../race/rounds.js";
import { confirm, dialogActions, openDialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { askingForm } from "../../../ui/form.js";
import { settingsFields } from "../../../ui/settings-fields.js";

/** @import { Room, Settings } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

/**
 * Lets the host change the settings.
 * @param {RoomLink} link
 * @param {Settings} settings
 */
export function editSettings(link, settings) {
  const fields = settingsFields(settings);
  const save = async () => {
    const wanted = fields.read();
    if (link.state && !(await goAhead(link.state.room, wanted))) return;
    await configure(link, wanted);
    dialog.close();
  };
  const dialog = openDialog(
    t("Race settings"),
    askingForm({ class: "stack" }, save, (problem) => [
      fields.picker,
      fields.element,
      el(
        "div",
        { class: "stack settings-foot" },
        problem,
        dialogActions(
          el("button", { type: "button", onclick: () => dialog.close() }, t("Cancel")),
          el("button", { class: "primary" }, t("Save")),
        ),
      ),
    ]),
  );
}

/** Asks first if these settings would end the series. @param {Room} room @param {Pick<Settings, "rounds" | "knockout">} wanted */
function goAhead(room, { rounds, knockout }) {
  const played = room.series?.races.length ?? 0;
  const goesOn = knockout === room.settings.knockout && (knockout || rounds > played);
  if (!isMidSeries(room) || goesOn) return true;
  return confirm({
    title: t("End the series?"),
    message: t(
      "These settings end it after round {round} of {rounds}, and its table becomes final.",
      { round: played, rounds: room.series?.rounds ?? played },
    ),
    action: t("End the series"),
    danger: true,
  });
}
