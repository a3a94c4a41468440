import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { stateView } from "../../ui/state.js";

const notice = stateView("error", {
  heading: "h1",
  title: "No such page",
  message: "The link may have been cut short, or mistyped.",
  actions: [el("a", { class: "button primary", href: "./" }, "Go to the home page")],
});
document.body.append(siteHeader(), el("main", { class: "page" }, notice));
