import { t } from "../i18n/index.js";
import { el } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * Shows a modal dialog, which removes itself once closed. Escape, the close button and a tap outside
 * all close it with an empty `returnValue`.
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close("");
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "dialog", "aria-label": title, onclose: () => dialog.remove() },
    el(
      "div",
      { class: "stack" },
      el("h2", {}, title),
      content,
      el("button", { class: "quiet dialog-close", "aria-label": t("Close"), onclick: close }),
    ),
  );
  // A drag that starts inside and ends outside is also a click on the dialog; it must not close it.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * The row of buttons at a dialog's foot; the main one goes last.
 * @param {...Child} buttons
 */
export function dialogActions(...buttons) {
  return el("div", { class: "dialog-actions" }, buttons);
}

/**
 * A button that closes its dialog first, so that whatever it does finds the page in front.
 * @param {Child | Child[]} words
 * @param {() => unknown} run
 * @param {Attributes} [attributes]
 */
export function closingButton(words, run, attributes) {
  const button = el("button", attributes, words);
  button.addEventListener("click", () => {
    button.closest("dialog")?.close();
    run();
  });
  return button;
}

/**
 * Waits for a dialog to close.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<boolean>} Whether it closed with "yes".
 */
export function answerTo(dialog) {
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * Asks before something that cannot be taken back.
 * @param {{title: string, message: string, action: string, cancel?: string, danger?: boolean}} words
 * @returns {Promise<boolean>}
 */
export function confirm({ title, message, action, cancel = t("Cancel"), danger = false }) {
  const dialog = openDialog(
    title,
    el("p", {}, message),
    dialogActions(
      el("button", { onclick: () => dialog.close("") }, cancel),
      el(
        "button",
        { class: danger ? "danger" : "primary", onclick: () => dialog.close("yes") },
        action,
      ),
    ),
  );
  return answerTo(dialog);
}
