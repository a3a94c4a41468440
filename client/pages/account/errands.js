import { onlyHere } from "../../account/record.js";
import { showNewKey } from "../../account/secrets.js";
import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { confirm } from "../../ui/dialog.js";
import { saveFile } from "../../ui/saving.js";
import { toast } from "../../ui/toast.js";
import { askForKey } from "./recovering.js";

/** @import { Account } from "../../account/record.js" */

/** @param {Account} account */
export async function makeKey({ recovery_key_made_at }) {
  const question = {
    title: t("Make a new key?"),
    message: t("The key that you have now will stop working."),
    action: t("Make a new key"),
  };
  if (recovery_key_made_at === null || (await confirm(question))) await showNewKey(identity.token);
}

export async function useKey() {
  if (await askForKey()) toast(t("Signed in"));
}

export async function signOutElsewhere() {
  const question = {
    title: t("Sign out elsewhere?"),
    message: t(
      "Every other device is signed out, even in a race, and any unused link stops working. A recovery key stays good: make a new one if someone else may have it.",
    ),
    action: t("Sign them out"),
  };
  if (!(await confirm(question))) return;
  await identity.ask("POST", "me/sign-out-elsewhere");
  toast(t("Signed out everywhere else"));
}

/** @param {Account} account */
export async function signOut(account) {
  const danger = onlyHere(account);
  const message = danger
    ? t(
        "You have no recovery key and no other device, so there would be no way back to this player.",
      )
    : t("To come back you will need your recovery key, or a link from another device.");
  if (!(await confirm({ title: t("Sign out here?"), message, action: t("Sign out"), danger })))
    return;
  await identity.ask("POST", "me/sign-out");
  identity.player = null;
  toast(t("Signed out"));
}

export async function download() {
  const data = JSON.stringify(await identity.ask("GET", "me/data"));
  saveFile("freecell-race-data.json", "application/json", data);
}

export async function deletePlayer() {
  const question = {
    title: t("Delete your player?"),
    message: t(
      "Your name, profile, chat and places on the leaderboards go, on every device. Your moves stay in past races under “Deleted player”. This cannot be taken back.",
    ),
    action: t("Delete for good"),
    danger: true,
  };
  if (!(await confirm(question))) return;
  await identity.ask("DELETE", "me");
  identity.player = null;
  toast(t("Your player is deleted"));
}
