import { t } from "../../../i18n/index.js";
import { ICONS } from "../../../table/tools.js";
import { el, setText } from "../../../ui/dom.js";
import { report } from "../../../ui/toast.js";

/** @import { Hint } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */
/** @import { Play } from "../../../table/play.js" */

/**
 * Adds the Hint button to a racer's toolbar.
 * @param {RoomLink} link
 * @param {Play} play
 */
export function hintTool(link, play) {
  link.addEventListener("hint", (event) => {
    const { n, verdict, move } = /** @type {CustomEvent<Hint>} */ (event).detail;
    // A hint for a position that the racer has since left would mislead.
    if (n !== link.own?.game.actions.length) return;
    if (move) play.suggest(move);
    else if (verdict === "unwinnable") play.tell(t("This position cannot be won."));
    else if (link.own.game.type.variant.hidden) play.tell(t("No move is worth suggesting here."));
    else play.tell(t("No way to win was found from here."));
  });
  const run = () => play.locked || report(link.ask({ type: "hint", race: link.own?.race.id }));
  const button = play.addTool({ label: t("Hint"), icon: ICONS.hint, run });
  const left = el("small", { class: "hints-left" });
  button.append(left);

  /** Shows the button, with the count that is left of a handicap's. @param {number} allowed @param {number} used */
  function allow(allowed, used) {
    button.hidden = !allowed;
    left.hidden = allowed === Infinity;
    setText(left, left.hidden ? "" : `${allowed - used}`);
  }

  return { allow };
}
