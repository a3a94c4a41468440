import { t } from "../../../i18n/index.js";
import { enterSeated } from "../../../net/entering.js";
import { identity } from "../../../net/identity.js";
import { isSolitary } from "../../../race/modes.js";
import { el } from "../../../ui/dom.js";
import { report } from "../../../ui/toast.js";

/** @import { Room } from "../../../net/protocol.js" */

/** Where a round of a challenge leads: to the next one, or to the table. */
export function challengeButtons() {
  const next = el("button", { class: "primary" }, t("Next round"));
  const table = el("a", { class: "button" }, t("See the standings"));

  /** @param {Room} room @param {string} [me] */
  function show(room, me) {
    const { challenge, host } = room;
    table.hidden = !challenge;
    next.hidden = !challenge || challenge.round === challenge.rounds || challenge.live;
    // In company the room itself goes on to the next round.
    next.hidden ||= !isSolitary(room) || host !== me;
    if (!challenge) return;
    table.href = `c/${challenge.id}`;
    table.classList.toggle("primary", next.hidden && isSolitary(room));
    const attempt = () => identity.ask("POST", `challenges/${challenge.id}/attempts`);
    next.onclick = () => report(attempt().then(({ code }) => enterSeated(code)));
  }

  return { elements: [next, table], show };
}
