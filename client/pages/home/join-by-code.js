import { t } from "../../i18n/index.js";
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
    // The server finds the code among other words, but a slash cannot travel in a path.
    const pasted = input.value.normalize("NFKC");
    const typed = /\/r\/([^/?\s]+)/i.exec(pasted)?.[1] ?? pasted.replaceAll("/", " ");
    if (!/[\p{L}\p{N}]/u.test(typed))
      throw new RangeError(t("A room’s code is six letters and digits."));
    const { code } = await api("GET", `rooms/${encodeURIComponent(typed)}`);
    location.assign(`r/${code}`);
  }

  return askingForm({ class: "panel stack", "aria-label": t("Join a room") }, go, (problem) => [
    fieldWithButton(t("Have a room code?"), input, el("button", {}, t("Join"))),
    problem,
  ]);
}
