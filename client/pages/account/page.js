import { BANNED } from "../../account/record.js";
import { showLink } from "../../account/secrets.js";
import { signedOutWords } from "../../account/signed-out.js";
import { t, tn } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { formatDate } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { askingForm, fieldWithButton, nameInput } from "../../ui/form.js";
import { siteHeader } from "../../ui/header.js";
import { profileAddress } from "../../ui/links.js";
import { load } from "../../ui/loading.js";
import { stateView } from "../../ui/state.js";
import { report, toast } from "../../ui/toast.js";
import { deletePlayer, download, makeKey, signOut, signOutElsewhere, useKey } from "./errands.js";

/** @import { Account } from "../../account/record.js" */

const main = el("main", { class: "page narrow stack account" });
let [shown, busy] = ["", false];

document.body.append(siteHeader(), main);
load(
  main,
  { heading: "h1", waiting: t("Loading"), failed: t("Your account did not load") },
  async () => view(await fetchAccount()),
);

/** @returns {Promise<Account | null>} */
async function fetchAccount() {
  await identity.load();
  return identity.player ? identity.ask("GET", "me/account") : null;
}

/**
 * A button for something that may change the account, which is then shown as it has become.
 * @param {string} words
 * @param {() => Promise<unknown>} errand
 * @param {string} [look]
 */
function button(words, errand, look) {
  async function run() {
    if (busy) return;
    busy = true;
    await report(errand());
    busy = false;
    await refresh(errand.name);
  }
  return el("button", { name: errand.name, class: look, onclick: () => report(run()) }, words);
}

/**
 * Shows the account as it has become.
 * @param {string} [pressed] The name of the button that keeps the focus, if it is still there.
 */
async function refresh(pressed) {
  const account = await fetchAccount();
  if (JSON.stringify(account) === shown) return;
  main.replaceChildren(...view(account));
  const heading = main.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  const again = [...main.querySelectorAll("button")].find((each) => each.name === pressed);
  (again ?? heading)?.focus();
}

/** @param {Account | null} account */
function view(account) {
  shown = JSON.stringify(account);
  if (!account) return [signedOut()];
  const heading = el("h1", {}, t("Your account"));
  const leave = () => signOut(account);
  const data = section(
    t("Your data"),
    t("A file of your results and every move, or an end to this player."),
    button(t("Download my data"), download),
    button(t("Delete my player"), deletePlayer, "grave"),
  );
  const signOutHere = button(t("Sign out here"), leave);
  if (account.banned) return [heading, section(t("You are banned"), BANNED, signOutHere), data];

  const { player, devices, recovery_key_made_at: keyMade } = account;
  const newKey = () => makeKey(account);
  return [
    el(
      "div",
      { class: "row" },
      heading,
      el("a", { href: profileAddress(player.id) }, t("Your profile")),
    ),
    renaming(player.name),
    section(
      t("Devices"),
      devices > 1
        ? tn(
            "You are signed in here and on {n} other device.",
            "You are signed in here and on {n} other devices.",
            devices - 1,
          )
        : t("You are signed in only here. Link a phone or a computer to play as yourself there."),
      button(t("Link a device"), showLink, "primary"),
      button(t("Sign out elsewhere"), signOutElsewhere),
      signOutHere,
    ),
    section(
      t("Recovery key"),
      keyMade
        ? t("You made one on {date}. It signs you in on any device.", { date: formatDate(keyMade) })
        : t("There is no password. A key gets you back if this browser forgets you."),
      button(keyMade ? t("Make a new key") : t("Make a key"), newKey),
      button(t("Use a key"), useKey),
    ),
    data,
  ];
}

/** @param {string} title @param {string} note @param {HTMLElement[]} buttons */
function section(title, note, ...buttons) {
  return el(
    "section",
    { class: "panel stack", "aria-label": title },
    el("h2", {}, title),
    el("p", { class: "soft" }, note),
    el("div", { class: "row" }, buttons),
  );
}

/** @param {string} current */
function renaming(current) {
  const name = Object.assign(nameInput(), { defaultValue: current });
  const rename = async () => {
    try {
      identity.player = (await identity.ask("PATCH", "me", { name: name.value })).player;
    } finally {
      if (!identity.player) await refresh();
    }
    name.value = identity.player?.name ?? "";
    toast(t("Name changed"));
  };
  return askingForm({ class: "panel stack", "aria-label": t("Name") }, rename, (problem) => [
    fieldWithButton(t("Your name"), name, el("button", {}, t("Rename"))),
    problem,
  ]);
}

function signedOut() {
  const never = {
    title: t("You are not signed in"),
    message: t(
      "Your first race makes you a player. If you are one already, use your recovery key, or choose “Link a device” on a device that knows you.",
    ),
  };
  return stateView("empty", {
    heading: "h1",
    ...(identity.signedOut ? signedOutWords(identity.signedOut) : never),
    actions: [
      el("a", { class: "button primary", href: "./" }, t("Start a race")),
      button(t("Use a key"), useKey),
    ],
  });
}
