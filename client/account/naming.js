import { t } from "../i18n/index.js";
import { Refusal } from "../net/api.js";
import { identity } from "../net/identity.js";
import { dialogActions, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

/**
 * Asks whether a name that is not the player's own renames them or belongs to someone else, such
 * as a friend who has borrowed the device. Throws if the question is dismissed.
 * @param {string} typed
 * @returns {Promise<{asAnother: boolean}>}
 */
export async function whoIsMeant(typed) {
  if (identity.player === undefined) await identity.load();
  const [current, name] = [identity.player?.name, typed.normalize().trim().replace(/\s+/g, " ")];
  if (!current || !name || name === current) return { asAnother: false };
  const dialog = openDialog(
    t("Is that you?"),
    el("p", {}, t("You play as {current}, and you typed {name}.", { current, name })),
    el(
      "p",
      { class: "soft" },
      t(
        "Changing your name also changes it on your profile and the leaderboards. Another player starts afresh, and lasts until this tab is closed.",
      ),
    ),
    dialogActions(
      el("button", { onclick: () => dialog.close("another") }, t("Play as another player")),
      el("button", { onclick: () => dialog.close("rename") }, t("Change my name")),
    ),
  );
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  if (!dialog.returnValue) {
    throw new Refusal("name_kept", t("You still play as {name}.", { name: current }));
  }
  return { asAnother: dialog.returnValue === "another" };
}
