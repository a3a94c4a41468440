import { browsersAccount, replacementNotice } from "../../account/replacing.js";
import { Refusal, api } from "../../net/api.js";
import { identity } from "../../net/identity.js";
import { el } from "../../ui/dom.js";
import { askingForm } from "../../ui/form.js";
import { siteHeader } from "../../ui/header.js";
import { load } from "../../ui/loading.js";
import { stateView } from "../../ui/state.js";

/** @import { Person } from "../../net/protocol.js" */

// A link that ends a sentence in a chat may bring the full stop along.
const secret = location.hash.match(/[\w-]+/)?.[0];
const main = el("main", { class: "page stack linking" });

document.body.append(siteHeader(), main);
addEventListener("hashchange", () => location.reload());
load(main, { heading: "h1", waiting: "Checking the link", failed: "The link did not open" }, () =>
  offer().then(
    (view) => [view],
    (refusal) => {
      if (refusal instanceof Refusal && refusal.code === "bad_link") return [dead(refusal.message)];
      throw refusal;
    },
  ),
);

/** Only looks: the link is spent by the button. */
async function offer() {
  if (!secret) return dead("Its end is missing. Copy the whole link, or scan its QR code.");
  const [{ player, banned }, replaced] = await Promise.all([
    api("POST", "sign-in/preview", { body: { secret } }),
    browsersAccount(),
  ]);
  if (replaced?.player.id === player.id) {
    return settled(
      "You already play here as ",
      player,
      "The link is unused: open it on your other device.",
    );
  }
  const signIn = async () => {
    await identity.signIn({ secret });
    history.replaceState(null, "", "me");
    main.replaceChildren(
      settled("You now play here as ", player, "Your other device stays signed in too."),
    );
    main.querySelector("h1")?.focus();
  };
  return askingForm({ class: "panel stack" }, signIn, (problem) => [
    el("h1", {}, "Play here as ", el("bdi", {}, player.name), "?"),
    banned
      ? el("p", {}, "This player is banned, and can only download their data or delete it.")
      : el(
          "p",
          {},
          "This device gets the same name, rating and results. Go on only if you made this link yourself.",
        ),
    replaced && replacementNotice(replaced),
    problem,
    el("button", { class: "primary" }, "Link this device"),
    el("a", { class: "button quiet", href: "./" }, "Not now"),
  ]);
}

/** @param {string} title @param {Person} player @param {string} note */
function settled(title, player, note) {
  return el(
    "div",
    { class: "panel stack" },
    el("h1", { tabindex: -1 }, title, el("bdi", {}, player.name)),
    el("p", {}, note),
    el("a", { class: "button primary", href: "./" }, "Start a race"),
    el("a", { class: "button quiet", href: "me" }, "Your account"),
  );
}

/** @param {string} message */
function dead(message) {
  const actions = [el("a", { class: "button", href: "me" }, "Your account")];
  return stateView("empty", { heading: "h1", title: "This link does not work", message, actions });
}
