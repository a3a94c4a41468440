// The chat as a racer sees it, who has no room for its panel.

import { t } from "../../../i18n/index.js";
import { nameOf } from "../../../i18n/labels.js";
import { emblemOf } from "../../../race/emblems.js";
import { setting } from "../../../table/menu.js";
import { prefer, preferenceChanges, preferences } from "../../../table/preferences.js";
import { el } from "../../../ui/dom.js";
import { mutedForMe } from "./muting.js";

/** @import { ChatLine } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

const SHOWN_MS = { reaction: 3_000, typed: 6_000 };
const MOST_REACTIONS = 3;

/**
 * Shows the latest typed line, or the latest few reactions, for a moment. They take neither room
 * nor taps, and are not spoken over the racer's own moves.
 * @param {RoomLink} link
 */
export function passingChat(link) {
  const element = el("div", { class: "passing-chat", "aria-hidden": "true" });
  link.addEventListener("chat", (event) => {
    const { player, name, text, reaction } = /** @type {CustomEvent<ChatLine>} */ (event).detail;
    if (!preferences.chatOnTable || mutedForMe.has(player)) return;
    const note = el(
      "p",
      { class: !reaction && "typed" },
      emblemOf({ player }),
      el("bdi", { class: "passing-name" }, nameOf({ player, name })),
      el("bdi", { class: reaction && "chat-reaction" }, text),
    );
    const kept = reaction ? [...element.querySelectorAll("p:not(.typed)")] : [];
    for (const old of [...element.children]) {
      if (!kept.slice(1 - MOST_REACTIONS).includes(old)) old.remove();
    }
    element.append(note);
    setTimeout(() => note.remove(), SHOWN_MS[reaction ? "reaction" : "typed"]);
  });
  return element;
}

/** Builds the menu's switch for it. */
export function chatSetting() {
  const label = setting(t("Show chat on the table"), preferences.chatOnTable, (chatOnTable) =>
    prefer({ chatOnTable }),
  );
  const box = /** @type {HTMLInputElement} */ (label.control);
  preferenceChanges.addEventListener("change", () => (box.checked = preferences.chatOnTable));
  return label;
}
