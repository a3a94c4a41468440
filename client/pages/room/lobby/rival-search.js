import { t } from "../../../i18n/index.js";
import { changeQuickMatch, enterQuickMatch } from "../../../net/entering.js";
import { can } from "../../../race/modes.js";
import { el } from "../../../ui/dom.js";
import { stateView } from "../../../ui/state.js";
import { report } from "../../../ui/toast.js";

/** @import { Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

const BOT_OFFERED_AFTER_MS = 6_000;
/** Strangers are sent elsewhere once this room's places are promised, even if nobody then comes. */
const ASK_AGAIN_EVERY_MS = 10_000;

/**
 * The wait of someone who is alone in a quick match.
 * @param {RoomLink} link
 */
export function rivalSearch(link) {
  const looking = stateView("loading", {
    title: t("Looking for rivals"),
    message: t("The race starts as soon as someone else arrives."),
  });
  const deserted = stateView("empty", { title: t("Your rivals have left") });
  const addBot = () => report(link.ask({ type: "add_bot" }));
  const bot = el("button", { class: "primary", onclick: addBot }, t("Race a bot"));
  const offer = el("div", { class: "row", "aria-live": "polite" }, bot, newRivalsButton());
  const element = el("div", { class: "rival-search" }, looking, deserted, offer);
  /** @type {number | null} */
  let aloneSince = null;

  setInterval(() => {
    // A failure is not worth a word: the next try comes soon.
    if (isLooking()) changeQuickMatch(link.state?.room.code ?? null, isLooking).catch(() => {});
  }, ASK_AGAIN_EVERY_MS);

  function isLooking() {
    return link.state !== null && isAlone(link.state) && !link.state.results;
  }

  /** @param {Snapshot} state */
  function tick(state) {
    const [alone, { results }] = [isAlone(state), state];
    aloneSince = alone ? (aloneSince ?? performance.now()) : null;
    element.hidden = !alone;
    // No stranger is sent to a room that has raced.
    looking.hidden = Boolean(results);
    deserted.hidden = !results;
    offer.lastElementChild?.toggleAttribute("hidden", !results);
    bot.hidden = !results && performance.now() - (aloneSince ?? 0) < BOT_OFFERED_AFTER_MS;
  }

  return { element, tick };
}

/** @param {Snapshot} state */
function isAlone({ room, seat }) {
  return can(room, "find_rivals") && seat === "here" && room.players.length === 1;
}

export function newRivalsButton() {
  return el(
    "button",
    { type: "button", onclick: () => report(enterQuickMatch()) },
    t("New rivals"),
  );
}
