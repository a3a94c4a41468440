import { el } from "../../ui/dom.js";
import { askingForm } from "../../ui/form.js";
import { keyedList } from "../../ui/list.js";
import { askName } from "./name-dialog.js";

/** @import { ChatLine, Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/** A reader this close to the last line is following it, not reading back. */
const FOLLOWING_WITHIN_PX = 24;

/** @param {RoomLink} link */
export function chat(link) {
  const log = el("div", { class: "chat-log", role: "log", "aria-label": "Messages", tabindex: 0 });
  const showLines = keyedList(
    log,
    (/** @type {ChatLine} */ { at, player, text }) => `${at} ${player} ${text}`,
    ({ name, text }) => ({
      element: el("p", {}, el("bdi", { class: "chat-name" }, name), " ", el("bdi", {}, text)),
      show() {},
    }),
  );
  const input = el("input", {
    "aria-label": "Message",
    placeholder: "Say something",
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
  });

  /** The field is cleared at once, for the next message, and refilled if this one fails. */
  async function say() {
    const text = input.value;
    if (!text.trim()) return;
    if (!link.me) return introduce();
    input.value = "";
    following = true;
    try {
      await link.ask({ type: "chat", text });
    } catch (refusal) {
      input.value = `${text} ${input.value}`.trim();
      throw refusal;
    }
  }

  function introduce() {
    const message = "You can chat without taking a seat.";
    askName({ title: "Who is speaking?", message, action: "Send" }, async (name) => {
      await link.introduce(name);
      form.requestSubmit();
    });
  }

  /** @type {HTMLFormElement} */
  const form = askingForm({ class: "chat-form" }, say, (problem) => [
    input,
    el("button", {}, "Send"),
    problem,
  ]);
  const element = el("section", { class: "panel chat" }, el("h2", {}, "Chat"), log, form);

  let following = true;
  log.addEventListener("scroll", () => {
    following = log.scrollHeight - log.scrollTop - log.clientHeight < FOLLOWING_WITHIN_PX;
  });

  /** @param {Snapshot} state */
  function show(state) {
    showLines(state.chat);
    if (following) log.scrollTop = log.scrollHeight;
  }

  return { element, show };
}
