import { onlyHere } from "../../account/record.js";
import { showNewKey } from "../../account/secrets.js";
import { identity } from "../../net/identity.js";
import { confirm } from "../../ui/dialog.js";
import { saveFile } from "../../ui/saving.js";
import { toast } from "../../ui/toast.js";
import { askForKey } from "./recovering.js";

/** @import { Account } from "../../account/record.js" */

/** @param {Account} account */
export async function makeKey({ recovery_key_made_at }) {
  const question = {
    title: "Make a new key?",
    message: "The key that you have now will stop working.",
    action: "Make a new key",
  };
  if (recovery_key_made_at === null || (await confirm(question))) await showNewKey(identity.token);
}

export async function useKey() {
  if (await askForKey()) toast("Signed in");
}

export async function signOutElsewhere() {
  const question = {
    title: "Sign out elsewhere?",
    message:
      "Every other device is signed out, even in a race, and any unused link stops working. " +
      "A recovery key stays good: make a new one if someone else may have it.",
    action: "Sign them out",
  };
  if (!(await confirm(question))) return;
  await identity.ask("POST", "me/sign-out-elsewhere");
  toast("Signed out everywhere else");
}

/** @param {Account} account */
export async function signOut(account) {
  const danger = onlyHere(account);
  const message = danger
    ? "You have no recovery key and no other device, so there would be no way back to this player."
    : "To come back you will need your recovery key, or a link from another device.";
  if (!(await confirm({ title: "Sign out here?", message, action: "Sign out", danger }))) return;
  await identity.ask("POST", "me/sign-out");
  identity.player = null;
  toast("Signed out");
}

export async function download() {
  const data = JSON.stringify(await identity.ask("GET", "me/data"));
  saveFile("freecell-race-data.json", "application/json", data);
}

export async function deletePlayer() {
  const question = {
    title: "Delete your player?",
    message:
      "Your name, profile, chat and places on the leaderboards go, on every device. Your moves " +
      "stay in past races under “Deleted player”. This cannot be taken back.",
    action: "Delete for good",
    danger: true,
  };
  if (!(await confirm(question))) return;
  await identity.ask("DELETE", "me");
  identity.player = null;
  toast("Your player is deleted");
}
