import { api } from "../../net/api.js";
import { el } from "../../ui/dom.js";
import { askingForm, fieldWithButton } from "../../ui/form.js";

/** Goes to a room by its code or its pasted link, once the server says that there is one. */
export function joinByCode() {
  const input = el("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });

  async function go() {
    const typed = input.value.replace(/.*\/r\/|[/?#].*/g, "").replace(/[^\p{L}\p{N}]/gu, "");
    if (!typed) throw new RangeError("A room’s code is six letters and digits.");
    const { code } = await api("GET", `rooms/${encodeURIComponent(typed)}`);
    location.assign(`r/${code}`);
  }

  return askingForm({ class: "panel stack", "aria-label": "Join a room" }, go, (problem) => [
    fieldWithButton("Have a room code?", input, el("button", {}, "Join")),
    problem,
  ]);
}
