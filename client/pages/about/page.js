import { t } from "../../i18n/index.js";
import { api } from "../../net/api.js";
import { el } from "../../ui/dom.js";
import { contactLine } from "../../ui/footer.js";
import { siteHeader } from "../../ui/header.js";
import { load } from "../../ui/loading.js";
import { PRODUCT } from "../../ui/site.js";
import { privacySections } from "./privacy.js";

/** @import { About } from "../../net/protocol.js" */

const main = el("main", { class: "page narrow about" });

document.body.append(siteHeader(), main);
load(main, { heading: "h1", waiting: t("Loading"), failed: t("The page did not load") }, async () =>
  laidOut(await api("GET", "about")),
);

/** @param {About} about */
function laidOut(about) {
  const { name, notes } = about;
  const opening = el(
    "div",
    { class: "stack" },
    el("h1", {}, t("About and privacy")),
    el(
      "p",
      {},
      name === PRODUCT
        ? t("Race your friends on one deal of solitaire. No sign-up.")
        : t("{site} runs FreeCell Race, in which friends race on one deal of solitaire.", {
            site: name,
          }),
    ),
    contactLine(),
  );
  // The server has made this from Markdown, and let no HTML of the operator's through.
  const own = notes
    ? [Object.assign(el("div", { class: "panel stack about-notes" }), { innerHTML: notes })]
    : [];
  return [opening, ...own, ...privacySections(about)];
}
