import { rich, t } from "../i18n/index.js";
import { el } from "./dom.js";
import { told } from "./site.js";

/** Says how to reach the operator, with a link if they gave an address. */
export function contactLine() {
  const given = told("contact");
  if (!given) return null;
  const mail = /^[^\s@:/]+@[^\s@/]+\.\w+$/.test(given) && `mailto:${given}`;
  const href = /^https?:\/\/\S+$/.test(given) ? given : mail;
  const attributes = { href, rel: href && "noreferrer", translate: "no" };
  const contact = el(href ? "a" : "bdi", attributes, given);
  return el("p", { class: "site-contact" }, rich("Contact: {contact}", { contact }));
}

export function siteFooter() {
  return el(
    "footer",
    { class: "site-footer page soft" },
    el("a", { href: "about" }, t("About and privacy")),
    contactLine(),
  );
}
