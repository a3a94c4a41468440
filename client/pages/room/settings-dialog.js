import { dialogActions, openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { askingForm } from "../../ui/form.js";
import { settingsFields } from "../../ui/settings-fields.js";

/** @import { Settings } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/**
 * Lets the host change the settings.
 * @param {RoomLink} link
 * @param {Settings} settings
 */
export function editSettings(link, settings) {
  const fields = settingsFields(settings);
  const save = async () => {
    await link.ask({ type: "configure", settings: fields.read() });
    dialog.close();
  };
  const dialog = openDialog(
    "Race settings",
    askingForm({ class: "stack" }, save, (problem) => [
      fields.element,
      el(
        "div",
        { class: "stack settings-foot" },
        problem,
        dialogActions(
          el("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
          el("button", { class: "primary" }, "Save"),
        ),
      ),
    ]),
  );
}
