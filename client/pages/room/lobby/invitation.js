import { rich, t } from "../../../i18n/index.js";
import { onlyOnThisMachine, shareAddress } from "../../../ui/address.js";
import { openDialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { field } from "../../../ui/form.js";
import { qrImage } from "../../../ui/qr.js";
import { hasShareSheet, shareLink } from "../../../ui/share.js";

/**
 * The link that brings friends to a room, and its QR code for those who are in the same one.
 * @param {string} code
 * @param {() => string} game Gives the title of the game that the room is playing.
 */
export function invitation(code, game) {
  const url = shareAddress(`r/${code}`);
  const address = el("input", { readonly: true, value: url });
  address.addEventListener("click", () => address.select());
  const share = () => shareLink(url, t("Race me at {game}", { game: game() }));
  const showCodes = () =>
    openDialog(
      t("Scan to join"),
      reachWarning(url, "problem"),
      qrImage(url, t("QR code of the invitation link")),
      el(
        "p",
        { class: "soft invitation-code" },
        rich("Or go to {address} and type {code}", {
          address: el("span", { translate: "no" }, homeAddress()),
          code: el("b", { class: "room-code" }, code),
        }),
      ),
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

/** As someone would type it. */
function homeAddress() {
  return shareAddress("./").replace(/^https:\/\/|\/$/g, "");
}
