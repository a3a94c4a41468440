import { onlyOnThisMachine, shareAddress } from "../../ui/address.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { qrImage } from "../../ui/qr.js";
import { hasShareSheet, shareLink } from "../../ui/share.js";

/**
 * The link that brings friends to a room, and its QR code for those who are in the same one.
 * @param {string} code
 */
export function invitation(code) {
  const url = shareAddress(`r/${code}`);
  const address = el("input", { readonly: true, value: url });
  address.addEventListener("click", () => address.select());
  const share = () => shareLink(url, "Race me at FreeCell");
  const showCodes = () =>
    openDialog(
      "Scan to join",
      reachWarning(url, "problem"),
      qrImage(url, "QR code of the invitation link"),
      el(
        "p",
        { class: "invitation-code" },
        el("span", { class: "soft" }, `Or go to ${homeAddress()} and type`),
        el("b", { class: "room-code" }, code),
      ),
    );
  return el(
    "div",
    { class: "invitation" },
    field("Invitation link", address),
    el("button", { onclick: share }, hasShareSheet ? "Share" : "Copy"),
    el("button", { onclick: showCodes, "aria-label": "QR code" }, "QR"),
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
      "This address works only on this computer. Restart the server with ",
      el("code", {}, "--lan"),
      " for friends on your network, or ",
      el("code", {}, "--share"),
      " for anyone.",
    )
  );
}

/** As someone would type it. */
function homeAddress() {
  return shareAddress("./").replace(/^https:\/\/|\/$/g, "");
}
