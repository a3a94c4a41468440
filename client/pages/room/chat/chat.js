import { t, tn } from "../../../i18n/index.js";
import { nameOf } from "../../../i18n/labels.js";
import { isSwitchedOff } from "../../../net/switches.js";
import { emblemOf } from "../../../race/emblems.js";
import { el, setText } from "../../../ui/dom.js";
import { askingForm, clearProblem } from "../../../ui/form.js";
import { keyedList } from "../../../ui/list.js";
import { askName } from "../../../ui/name-dialog.js";
import { showPerson } from "../person-dialog.js";
import { mutedForMe } from "./muting.js";
import { reactionButtons } from "./reactions.js";

/** @import { ChatLine, Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

/** A reader this close to the last line is following it, not reading back. */
const FOLLOWING_WITHIN_PX = 24;

/** @param {RoomLink} link */
export function chat(link) {
  const log = el("div", {
    class: "chat-log",
    role: "log",
    "aria-label": t("Messages"),
    "data-empty": t("No messages yet."),
    tabindex: 0,
  });
  const showLines = keyedList(
    log,
    (/** @type {ChatLine} */ { at, player, text }) => `${at} ${player} ${text}`,
    (line) => ({ element: lineView(link, line), show() {} }),
  );
  const input = el("input", {
    "aria-label": t("Message"),
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
  });

  /** The field is cleared at once, for the next message, and refilled if this one fails. */
  async function say() {
    const text = input.value;
    if (!text.trim()) return;
    if (!link.me) return introduce(() => form.requestSubmit());
    input.value = "";
    following = true;
    try {
      await link.ask({ type: "chat", text });
    } catch (refusal) {
      input.value = `${text} ${input.value}`.trim();
      throw refusal;
    }
  }

  /** @param {string} reaction */
  function react(reaction) {
    if (!link.me) return introduce(() => react(reaction));
    following = true;
    clearProblem(form);
    link.ask({ type: "react", reaction }).catch((refusal) => setText(problem, refusal.message));
  }

  /** @param {() => void} then */
  function introduce(then) {
    const message = t("You can chat without taking a seat.");
    askName({ title: t("Who is speaking?"), message, action: t("Send") }, async (name) => {
      await link.introduce(name);
      then();
    });
  }

  /** @type {HTMLFormElement} */
  const form = askingForm({ class: "chat-form" }, say, (problem) => [
    input,
    el("button", {}, t("Send")),
    problem,
  ]);
  const problem = /** @type {HTMLElement} */ (form.querySelector(".problem"));
  const unmute = el("button", { class: "link" });
  unmute.addEventListener("click", () => hushed.forEach((player) => mutedForMe.set(player, false)));
  const element = el(
    "section",
    { class: "panel chat", hidden: isSwitchedOff("chat") },
    el("div", { class: "screen-title" }, el("h2", {}, t("Chat")), unmute),
    log,
    reactionButtons(react),
    form,
  );
  /** Those whose lines are being hidden. @type {Set<string>} */
  let hushed = new Set();

  let following = true;
  log.addEventListener("scroll", () => {
    following = log.scrollHeight - log.scrollTop - log.clientHeight < FOLLOWING_WITHIN_PX;
  });

  /** @param {Snapshot} state */
  function show(state) {
    hushed = new Set(state.chat.map(({ player }) => player).filter((id) => mutedForMe.has(id)));
    unmute.hidden = hushed.size === 0;
    setText(unmute, tn("Unmute {n} person", "Unmute {n} people", hushed.size));
    const prompt = promptFor(state, link.me);
    if (input.placeholder !== prompt) clearProblem(form);
    input.placeholder = prompt;
    showLines(state.chat.filter(({ player }) => !hushed.has(player)));
    if (following) log.scrollTop = log.scrollHeight;
  }

  return { element, show };
}

/** @param {Snapshot} state @param {string} [me] */
function promptFor({ room, why_unseated }, me) {
  if (why_unseated === "barred") return t("The host has barred you");
  return room.muted.includes(me ?? "") ? t("The host has muted you") : t("Say something");
}

/** Another's name leads to what can be done about them. @param {RoomLink} link @param {ChatLine} line */
function lineView(link, line) {
  const { player, name, text, reaction } = line;
  const who = el("bdi", {}, nameOf({ player, name }));
  const onclick = () => showPerson(link, { id: player, name }, line);
  return el(
    "p",
    {},
    emblemOf({ player }),
    player === link.me
      ? el("span", { class: "chat-name" }, who)
      : el("button", { class: "chat-name", onclick }, who),
    " ",
    el("bdi", { class: reaction && "chat-reaction" }, text),
  );
}
