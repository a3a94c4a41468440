import { enterAndStart } from "../net/entering.js";
import { identity } from "../net/identity.js";
import { startForm } from "../ranking/start.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { rulesFields } from "../ui/rules-fields.js";
import { STREAK_WORDS, streakRoom } from "./playing.js";

/**
 * Explains the solo streak and offers its next deal, in this game unless another is chosen.
 * @param {import("./playing.js").Game} game
 */
export async function offerStreak(game) {
  // If this fails a name is asked for, and starting reports what is wrong.
  if (identity.player === undefined) await identity.load().catch(() => {});
  const { title, message, action } = STREAK_WORDS;
  const rules = rulesFields(game);
  const prepare = () => () => streakRoom(rules.read());
  const fields = el("div", { class: "streak-rules" }, rules.elements);
  openDialog(
    title,
    el("p", { class: "soft" }, message),
    startForm(action, prepare, [fields], enterAndStart),
  );
}
