import { t } from "../../../i18n/index.js";
import { el } from "../../../ui/dom.js";

const REACTIONS = Object.entries({
  "👍": t("Thumbs up"),
  "👏": t("Applause"),
  "😂": t("Laughter"),
  "😮": t("Surprise"),
  "😭": t("Tears"),
  "🔥": t("Fire"),
});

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
