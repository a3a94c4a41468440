// The operator's requests. Like the command line, this page is in English.

import { api } from "../../net/api.js";
import { confirm } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";

/** @import { Method, Refusal } from "../../net/api.js" */
/** @import { Wire } from "../../net/protocol.js" */

/** @typedef {Wire["Order"]["action"]} Action */

const STILL_WORKING = "This is taking a while, and goes on. The log will show when it is done.";

/** Fires `acted` after an action, and `signed-out` when the session turns out to have ended. */
export const news = new EventTarget();

/**
 * @param {Method} method
 * @param {string} path Under `operator/`.
 * @param {object} [body]
 */
export async function ask(method, path, body) {
  try {
    // A search or a correction may go through the whole store.
    return await api(method, `operator/${path}`, { body, search: method === "POST" });
  } catch (error) {
    const { code } = /** @type {Refusal} */ (error);
    if (code === "not_operator") news.dispatchEvent(new Event("signed-out"));
    throw error;
  }
}

/**
 * Carries an action out, and says what came of it.
 * @param {Action} action
 * @param {() => void} [closeDialog] Runs first, or the words would close with the dialog.
 */
export async function act(action, closeDialog) {
  const { said } = await ask("POST", "actions", { action }).catch((refusal) => {
    if (refusal.code !== "slow_search") throw refusal;
    return { said: STILL_WORKING };
  });
  closeDialog?.();
  toast(said);
  news.dispatchEvent(new Event("acted"));
}

/**
 * @param {string} words
 * @param {Action} action
 * @param {{title: string, message: string}} [question] Asked first, if there is one.
 */
export function actionButton(words, action, question) {
  const button = el("button", {}, words);
  button.addEventListener("click", async () => {
    if (question && !(await confirm({ ...question, action: words, danger: true }))) return;
    button.disabled = true;
    await act(action).catch((refusal) => toast(refusal.message));
    button.disabled = false;
  });
  return button;
}
