import { t } from "../../i18n/index.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { stateView } from "../../ui/state.js";

const notice = stateView("error", {
  heading: "h1",
  title: t("No such page"),
  message: t("The link may have been cut short, or mistyped."),
  actions: [el("a", { class: "button primary", href: "./" }, t("Go to the home page"))],
});
document.body.append(siteHeader(), el("main", { class: "page" }, notice));
