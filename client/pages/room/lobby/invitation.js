import { rich, t } from "../../../i18n/index.js";
import { shareAddress } from "../../../ui/address.js";
import { el } from "../../../ui/dom.js";
import { invitationLink } from "../../../ui/invitation-link.js";

/**
 * The link that brings friends to a room, with its code for those who would rather type.
 * @param {string} code
 * @param {() => string} game Gives the title of the game that the room is playing.
 */
export function invitation(code, game) {
  const byCode = el(
    "p",
    { class: "soft invitation-code" },
    rich("Or go to {address} and type {code}", {
      address: el("span", { translate: "no" }, homeAddress()),
      code: el("b", { class: "room-code" }, code),
    }),
  );
  return invitationLink(`r/${code}`, () => t("Race me at {game}", { game: game() }), byCode);
}

/** As someone would type it. */
function homeAddress() {
  return shareAddress("./").replace(/^https:\/\/|\/$/g, "");
}
