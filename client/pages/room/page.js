import { signedOutWords } from "../../account/signed-out.js";
import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { RoomLink } from "../../net/room.js";
import { addressedId } from "../../ui/address.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { stateView } from "../../ui/state.js";
import { toast } from "../../ui/toast.js";
import { roomView } from "./room-view.js";

const heading = "h1";
const STATES = {
  loading: stateView("loading", { heading, title: t("Finding the room") }),
  offline: stateView("offline", {
    heading,
    title: t("The room is out of reach"),
    message: t("Check your connection. This page keeps trying, and opens the room when it can."),
  }),
  missing: stateView("error", {
    heading,
    title: t("No such room"),
    message: t("The code may be mistyped, or the room may have expired."),
    actions: [el("a", { class: "button primary", href: "./" }, t("Start a new race"))],
  }),
};

// As the server writes it, however the link spelt it.
const code = addressedId().replace(/%20|-/g, "").toUpperCase();
const link = new RoomLink(code);
const main = el("main", { class: "page" }, STATES.loading);
/** @type {ReturnType<typeof roomView> | undefined} */
let room;

link.addEventListener("change", () => {
  if (link.state && !link.missing && !link.refusal) {
    room ??= roomView(link, code);
    present(room.element);
    room.update();
  } else {
    document.body.classList.remove("immersed");
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (link.refusal && link.refusal.code !== "no_such_room") return present(shutOut(link.refusal));
    present(link.missing ? STATES.missing : link.lost ? STATES.offline : STATES.loading);
  }
});
link.addEventListener("notice", (event) => toast(/** @type {CustomEvent} */ (event).detail));
document.body.append(siteHeader(), main);

/** @param {{message: string}} refusal */
function shutOut({ message }) {
  const home = el("a", { class: "button primary", href: "./" }, t("Go to the home page"));
  // A daily deal's room does not know its owner once they are signed out.
  const words = identity.signedOut
    ? signedOutWords(identity.signedOut)
    : { title: t("This room is closed to you"), message };
  return stateView("error", { heading, ...words, actions: [home] });
}

/** @param {HTMLElement} content */
function present(content) {
  if (main.firstChild !== content) main.replaceChildren(content);
}
