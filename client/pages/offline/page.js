// What the service worker shows in place of a page that needs the network.

import { t } from "../../i18n/index.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { stateView } from "../../ui/state.js";

const reload = () => location.reload();
const notice = stateView("offline", {
  heading: "h1",
  title: t("The server is out of reach"),
  message: t("This page needs a connection. Practice and the guide work without one."),
  actions: [
    el("button", { class: "primary", onclick: reload }, t("Try again")),
    el("a", { class: "button", href: "play" }, t("Play alone")),
  ],
});
document.body.append(siteHeader(), el("main", { class: "page" }, notice));
addEventListener("online", reload);
