import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { el } from "../../ui/dom.js";
import { profileLink } from "../../ui/links.js";
import { action, hostAction, section } from "./parts.js";

/** @import { Wire } from "../../net/protocol.js" */
/** @import { ClubLink } from "./link.js" */

const BADGES = { owner: t("Host"), cohost: t("Co-host"), member: null };

/** @param {ClubLink} link */
export function members(link) {
  const { role } = link.club;
  const leave = () => link.ask("DELETE", `/members/${identity.player?.id}`);
  const lines = link.club.members.map((member) => line(link, member));
  return [
    section(
      t("Members"),
      el("ul", { class: "club-list club-members" }, lines),
      role && role !== "owner" && action(t("Leave the club"), leave),
    ),
  ];
}

/** @param {ClubLink} link @param {Wire["Member"]} member */
function line(link, member) {
  const badge = BADGES[member.role];
  const below =
    member.role === "member" || (member.role === "cohost" && link.club.role === "owner");
  return el(
    "li",
    {},
    el("span", {}, profileLink(member), " ", badge && el("span", { class: "badge" }, badge)),
    below &&
      hostAction(link, t("Manage"), (dialogs) => dialogs.manage(link, member), {
        "aria-label": t("Manage {name}", { name: member.name }),
        "data-role": member.role,
      }),
  );
}
