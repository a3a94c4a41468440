import { t } from "../../../i18n/index.js";
import { nameOf } from "../../../i18n/labels.js";
import { el } from "../../../ui/dom.js";
import { mutedForMe } from "./muting.js";

/** @import { ChatLine } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

const REACTIONS = Object.entries({
  "👍": t("Thumbs up"),
  "👏": t("Applause"),
  "😂": t("Laughter"),
  "😮": t("Surprise"),
  "😭": t("Tears"),
  "🔥": t("Fire"),
});
const SHOWN_MS = 3_000;
const MOST_SHOWN = 3;

/** @param {(reaction: string) => unknown} react */
export function reactionButtons(react) {
  const buttons = REACTIONS.map(([reaction, name]) =>
    el(
      "button",
      { type: "button", class: "quiet", "aria-label": name, onclick: () => react(reaction) },
      reaction,
    ),
  );
  return el("div", { class: "reactions", role: "group", "aria-label": t("Reactions") }, buttons);
}

/**
 * Reactions in passing, for a racer, who has no chat in view. They take neither room nor taps, and
 * are not spoken over the racer's own moves.
 * @param {RoomLink} link
 */
export function passingReactions(link) {
  const element = el("div", { class: "passing-reactions", "aria-hidden": "true" });
  link.addEventListener("chat", (event) => {
    const { player, name, text, reaction } = /** @type {CustomEvent<ChatLine>} */ (event).detail;
    if (!reaction || mutedForMe.has(player)) return;
    const note = element.appendChild(el("p", {}, text, el("bdi", {}, nameOf({ player, name }))));
    if (element.childElementCount > MOST_SHOWN) element.firstElementChild?.remove();
    setTimeout(() => note.remove(), SHOWN_MS);
  });
  return element;
}
