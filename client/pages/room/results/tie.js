import { t } from "../../../i18n/index.js";
import { endedLevel, tieWords } from "../../../race/ties.js";
import { el, setText } from "../../../ui/dom.js";
import { report } from "../../../ui/toast.js";

/** @import { Room, Series } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

/**
 * Says under the podium how a tie was settled, and lets the host settle it by racing instead.
 * @param {RoomLink} link
 */
export function tieNotice(link) {
  const words = el("p", { role: "status" });
  const onclick = () => report(link.ask({ type: "extra_round" }));
  const extra = el("button", { onclick }, t("Settle it with one more round"));
  const element = el("div", { class: "tie-notice", hidden: true }, words, extra);

  /** @param {Room} room @param {Series | null} series The one that the race on show is part of. */
  function show(room, series) {
    setText(words, tieWords(series));
    extra.hidden = !(room.hosting && series && endedLevel(series));
    element.hidden = extra.hidden && !words.textContent;
  }

  return { element, show };
}
