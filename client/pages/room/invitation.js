import { el } from "../../ui/dom.js";
import { fieldWithButton } from "../../ui/form.js";
import { hasShareSheet, shareLink } from "../../ui/share.js";

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/**
 * The link that brings friends to a room.
 * @param {string} code
 */
export function invitation(code) {
  const url = new URL(`r/${code}`, document.baseURI);
  const address = el("input", { readonly: true, value: url.href });
  address.addEventListener("click", () => address.select());
  const share = () => shareLink(url.href, "Race me at FreeCell");
  return el(
    "div",
    { class: "invitation" },
    fieldWithButton(
      "Invitation link",
      address,
      el("button", { onclick: share }, hasShareSheet ? "Share" : "Copy"),
    ),
    THIS_MACHINE.test(url.hostname) &&
      el("p", { class: "soft" }, "This address works only on this computer. Try a second tab."),
  );
}
