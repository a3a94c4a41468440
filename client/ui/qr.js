import { t } from "../i18n/index.js";
import { api } from "../net/api.js";
import { shareAddress } from "./address.js";
import { el } from "./dom.js";

/**
 * A link's QR code, in a square that keeps its size while the server draws it, or says why not.
 * @param {string} path As `shareAddress` takes it.
 * @param {string} [description]
 */
export function qrImage(path, description = t("QR code of the link")) {
  const element = el("div", { class: "qr" });
  api("POST", "qr", { body: { text: shareAddress(path) } }).then(
    ({ svg }) => element.append(el("img", { src: svg, alt: description })),
    (refusal) => element.append(el("p", { class: "problem", role: "alert" }, refusal.message)),
  );
  return element;
}
