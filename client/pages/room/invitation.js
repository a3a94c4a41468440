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
    onlyOnThisMachine(url) &&
      el("p", { class: "soft" }, "This address works only on this computer. Try a second tab."),
  );
}

/** As someone would type it. */
function homeAddress() {
  return shareAddress("./").replace(/^https:\/\/|\/$/g, "");
}
