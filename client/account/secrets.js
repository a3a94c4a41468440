import { t } from "../i18n/index.js";
import { api } from "../net/api.js";
import { identity } from "../net/identity.js";
import { onlyOnThisMachine, shareAddress } from "../ui/address.js";
import { answerTo, dialogActions, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { qrImage } from "../ui/qr.js";
import { saveFile } from "../ui/saving.js";
import { copyText } from "../ui/share.js";
import { siteName } from "../ui/site.js";

/** Makes a one-time link and shows it, until its dialog is closed. */
export async function showLink() {
  const path = `link#${(await identity.ask("POST", "me/link")).secret}`;
  const address = shareAddress(path);
  await untilClosed(
    t("Link a device"),
    el("p", {}, t("Scan this with your other device, or open the link there.")),
    qrImage(path),
    el("p", { class: "secret soft", translate: "no" }, address),
    onlyOnThisMachine(address) &&
      el("p", { class: "problem" }, t("This address opens only on this computer.")),
    el(
      "p",
      { class: "soft" },
      t("It works once, for ten minutes. Whoever uses it can play as you."),
    ),
    dialogActions(
      el(
        "button",
        { class: "primary", onclick: () => copyText(address, t("Link copied")) },
        t("Copy link"),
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
  const address = shareAddress("me");
  const note = t("Your {site} recovery key. Use it at {address}", { site: siteName, address });
  const file = `${key}\n\n${note}\n`;
  const save = () => saveFile("freecell-race-key.txt", "text/plain", file);
  await untilClosed(
    t("Your recovery key"),
    el("p", {}, t("Keep it somewhere safe: it is shown only now. Whoever has it can play as you.")),
    el("p", { class: "secret recovery-key", translate: "no" }, key),
    dialogActions(
      el("button", { onclick: save }, t("Save as a file")),
      el(
        "button",
        { class: "primary", onclick: () => copyText(key, t("Key copied")) },
        t("Copy key"),
      ),
    ),
  );
}

/** @param {Parameters<typeof openDialog>} content */
function untilClosed(...content) {
  return answerTo(openDialog(...content));
}
