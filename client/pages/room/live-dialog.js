import { openDialog } from "../../ui/dialog.js";

/** @import { Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/**
 * A dialog that follows the room for as long as it is open.
 * @param {RoomLink} link
 * @param {string} title
 * @param {HTMLElement[]} content
 * @param {(state: Snapshot, dialog: HTMLDialogElement) => void} show
 */
export function liveDialog(link, title, content, show) {
  const dialog = openDialog(title, ...content);
  const update = () => link.state && show(link.state, dialog);
  link.addEventListener("change", update);
  dialog.addEventListener("close", () => link.removeEventListener("change", update));
  update();
  return dialog;
}
