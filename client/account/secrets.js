import { api } from "../net/api.js";
import { identity } from "../net/identity.js";
import { onlyOnThisMachine, shareAddress } from "../ui/address.js";
import { answerTo, dialogActions, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { qrImage } from "../ui/qr.js";
import { saveFile } from "../ui/saving.js";
import { copyText } from "../ui/share.js";

/** Makes a one-time link and shows it, until its dialog is closed. */
export async function showLink() {
  const path = `link#${(await identity.ask("POST", "me/link")).secret}`;
  const address = shareAddress(path);
  await untilClosed(
    "Link a device",
    el("p", {}, "Scan this with your other device, or open the link there."),
    qrImage(path),
    el("p", { class: "secret soft" }, address),
    onlyOnThisMachine(address) &&
      el("p", { class: "problem" }, "This address opens only on this computer."),
    el("p", { class: "soft" }, "It works once, for ten minutes. Whoever uses it can play as you."),
    dialogActions(
      el(
        "button",
        { class: "primary", onclick: () => copyText(address, "Link copied") },
        "Copy link",
      ),
    ),
  );
}

/**
 * Makes a recovery key and shows it, until its dialog is closed.
 * @param {string | null} token Null for the browser's own player.
 */
export async function showNewKey(token) {
  const { key } = await api("POST", "me/recovery-key", { token });
  const file = `${key}\n\nYour FreeCell Race recovery key. Use it at ${shareAddress("me")}\n`;
  const save = () => saveFile("freecell-race-key.txt", "text/plain", file);
  await untilClosed(
    "Your recovery key",
    el("p", {}, "Keep it somewhere safe: it is shown only now. Whoever has it can play as you."),
    el("p", { class: "secret recovery-key", translate: "no" }, key),
    dialogActions(
      el("button", { onclick: save }, "Save as a file"),
      el("button", { class: "primary", onclick: () => copyText(key, "Key copied") }, "Copy key"),
    ),
  );
}

/** @param {Parameters<typeof openDialog>} content */
function untilClosed(...content) {
  return answerTo(openDialog(...content));
}
