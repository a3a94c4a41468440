import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { stateView } from "../../ui/state.js";
import { requested } from "./address.js";
import { Practice } from "./practice.js";

function start() {
  let asked;
  try {
    asked = requested();
  } catch (error) {
    const notice = stateView("error", {
      heading: "h1",
      title: "No such deal",
      message: /** @type {Error} */ (error).message,
      actions: [el("a", { class: "button primary", href: "play" }, "Play another deal")],
    });
    return document.body.append(siteHeader(), el("main", { class: "page" }, notice));
  }
  const practice = new Practice();
  document.body.append(el("main", {}, practice.play));
  practice.open(asked);
}

start();
