import { rich, t } from "../i18n/index.js";
import { onlyOnThisMachine, shareAddress } from "./address.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { field } from "./form.js";
import { qrImage } from "./qr.js";
import { hasShareSheet, shareLink } from "./share.js";

/**
 * A link to send to friends, and its QR code for those who are in the same room.
 * @param {string} path
 * @param {() => string} title Gives the words that go with it in a share sheet.
 * @param {HTMLElement} [otherWay] Goes under the QR code.
 */
export function invitationLink(path, title, otherWay) {
  const url = shareAddress(path);
  const address = el("input", { readonly: true, value: url });
  address.addEventListener("click", () => address.select());
  const share = () => shareLink(url, title());
  const showCodes = () =>
    openDialog(
      t("Scan to join"),
      reachWarning(url, "problem"),
      qrImage(url, t("QR code of the invitation link")),
      otherWay,
    );
  return el(
    "div",
    { class: "invitation" },
    field(t("Invitation link"), address),
    el("button", { onclick: share }, hasShareSheet ? t("Share") : t("Copy")),
    el("button", { onclick: showCodes, "aria-label": t("QR code") }, t("QR")),
    reachWarning(url, "soft"),
  );
}

/** @param {string} url @param {string} tone */
function reachWarning(url, tone) {
  return (
    onlyOnThisMachine(url) &&
    el(
      "p",
      { class: `${tone} invitation-reach` },
      rich(
        "This address works only on this computer. Restart the server with {lan} for friends on your network, or {share} for anyone.",
        { lan: el("code", {}, "--lan"), share: el("code", {}, "--share") },
      ),
    )
  );
}
