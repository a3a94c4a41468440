import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { reportLink } from "../../reporting/report.js";
import { addressedId } from "../../ui/address.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { clubAddress } from "../../ui/links.js";
import { load } from "../../ui/loading.js";
import { shareLink } from "../../ui/share.js";
import { ClubLink } from "./link.js";
import { members } from "./members.js";
import { whatIsNext } from "./next.js";
import { champions, pastEvenings } from "./past.js";
import { seasons } from "./seasons.js";
import { action, hostAction, named, section } from "./parts.js";

/** @import { Child } from "../../ui/dom.js" */

const main = el("main", { class: "page narrow stack club" });
document.body.append(siteHeader(), main);
load(main, { heading: "h1", waiting: t("Finding the club"), failed: t("No club to show") }, open);

async function open() {
  await identity.load();
  const link = await ClubLink.open(addressedId());
  const parts = [
    heading,
    whatIsNext,
    seasons,
    pastEvenings,
    champions,
    members,
    chatPosts,
    reporting,
  ];
  return parts.map((part) => following(link, part));
}

/**
 * Keeps a part of the page up to date. It is replaced only when it would look different, so a poll
 * takes no focus and folds nothing.
 * @param {ClubLink} link
 * @param {(link: ClubLink) => Child[]} build
 */
function following(link, build) {
  const part = el("div", { class: "stack", tabindex: -1 });
  let shown = "";
  function show() {
    const built = el("div", {}, build(link));
    part.hidden = !built.hasChildNodes();
    if (built.innerHTML === shown) return;
    shown = built.innerHTML;
    const hadFocus = part.contains(document.activeElement);
    part.replaceChildren(...built.childNodes);
    if (hadFocus) part.focus({ preventScroll: true });
  }
  link.addEventListener("change", show);
  show();
  return part;
}

/** @param {ClubLink} link */
function heading(link) {
  const { code, name, description, role, locked } = link.club;
  const title = name ?? t("Room {code}", { code });
  const join = () => named(t("Join the club"), () => link.ask("POST", "/members"));
  return [
    el(
      "div",
      { class: "club-heading" },
      el("h1", {}, el("bdi", {}, title)),
      description && el("p", { class: "club-description", dir: "auto" }, description),
      el(
        "p",
        { class: "links" },
        el("a", { href: `r/${code}` }, t("Go to the room")),
        action(t("Invite friends"), () => shareLink(clubAddress(code), title)),
        el("a", { href: `r/${code}/history` }, t("History")),
        hostAction(link, description ? t("Change the description") : t("Add a description"), (d) =>
          d.describe(link),
        ),
      ),
    ),
    !role &&
      (locked
        ? el("p", { class: "soft" }, t("The host has locked this club to newcomers."))
        : action(t("Join the club"), join, { class: "primary" })),
  ];
}

/** @param {ClubLink} link */
function chatPosts(link) {
  const { webhook, may_post } = link.club;
  if (!link.hosting || !(may_post || webhook)) return [];
  const service = { service: webhook?.service === "slack" ? "Slack" : "Discord" };
  const states = {
    waiting: t("A first post is on its way to {service}.", service),
    delivered: t("Results are posted to {service}.", service),
    retrying: t("{service} did not take the last post. It will be tried again.", service),
    failed: t("The last post did not reach {service}. Check the address.", service),
  };
  const words = webhook
    ? states[webhook.delivery]
    : t("Results can be posted to a Discord or Slack channel.");
  return [
    section(
      t("Your chat"),
      el("p", { class: webhook?.delivery === "failed" ? "problem" : "soft" }, words),
      el(
        "p",
        { class: "links" },
        hostAction(link, webhook ? t("Change the address") : t("Post results to a chat"), (d) =>
          d.connectChat(link),
        ),
        webhook && action(t("Stop posting"), () => link.ask("DELETE", "/webhook")),
      ),
    ),
  ];
}

/** @param {ClubLink} link */
function reporting(link) {
  const { code } = link.club;
  const shown = () => link.club.name ?? t("Room {code}", { code });
  return [!link.hosting && reportLink(t("Report this club"), shown, { kind: "room", room: code })];
}
