import { browsersAccount, replacementNotice } from "../../account/replacing.js";
import { rich, t } from "../../i18n/index.js";
import { Refusal, api } from "../../net/api.js";
import { identity } from "../../net/identity.js";
import { el } from "../../ui/dom.js";
import { askingForm } from "../../ui/form.js";
import { siteHeader } from "../../ui/header.js";
import { load } from "../../ui/loading.js";
import { stateView } from "../../ui/state.js";

// A link that ends a sentence in a chat may bring the full stop along.
const secret = location.hash.match(/[\w-]+/)?.[0];
const main = el("main", { class: "page stack linking" });

document.body.append(siteHeader(), main);
addEventListener("hashchange", () => location.reload());
load(
  main,
  { heading: "h1", waiting: t("Checking the link"), failed: t("The link did not open") },
  () =>
    offer().then(
      (view) => [view],
      (refusal) => {
        if (refusal instanceof Refusal && refusal.code === "bad_link")
          return [dead(refusal.message)];
        throw refusal;
      },
    ),
);

/** Only looks: the link is spent by the button. */
async function offer() {
  if (!secret) return dead(t("Its end is missing. Copy the whole link, or scan its QR code."));
  const [{ player, banned }, replaced] = await Promise.all([
    api("POST", "sign-in/preview", { body: { secret } }),
    browsersAccount(),
  ]);
  const name = () => el("bdi", {}, player.name);
  if (replaced?.player.id === player.id) {
    return settled(
      rich("You already play here as {name}", { name: name() }),
      t("The link is unused: open it on your other device."),
    );
  }
  const signIn = async () => {
    await identity.signIn({ secret });
    history.replaceState(null, "", "me");
    main.replaceChildren(
      settled(
        rich("You now play here as {name}", { name: name() }),
        t("Your other device stays signed in too."),
      ),
    );
    main.querySelector("h1")?.focus();
  };
  return askingForm({ class: "panel stack" }, signIn, (problem) => [
    el("h1", {}, rich("Play here as {name}?", { name: name() })),
    banned
      ? el("p", {}, t("This player is banned, and can only download their data or delete it."))
      : el(
          "p",
          {},
          t(
            "This device gets the same name, rating and results. Go on only if you made this link yourself.",
          ),
        ),
    replaced && replacementNotice(replaced),
    problem,
    el("button", { class: "primary" }, t("Link this device")),
    el("a", { class: "button quiet", href: "./" }, t("Not now")),
  ]);
}

/** @param {(Node | string)[]} title @param {string} note */
function settled(title, note) {
  return el(
    "div",
    { class: "panel stack" },
    el("h1", { tabindex: -1 }, title),
    el("p", {}, note),
    el("a", { class: "button primary", href: "./" }, t("Start a race")),
    el("a", { class: "button quiet", href: "me" }, t("Your account")),
  );
}

/** @param {string} message */
function dead(message) {
  const actions = [el("a", { class: "button", href: "me" }, t("Your account"))];
  return stateView("empty", {
    heading: "h1",
    title: t("This link does not work"),
    message,
    actions,
  });
}
