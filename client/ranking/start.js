import { t } from "../i18n/index.js";
import { enterSeated } from "../net/entering.js";
import { identity } from "../net/identity.js";
import { el } from "../ui/dom.js";
import { askingForm, field, nameInput } from "../ui/form.js";

/**
 * A form that gets a room for one and goes there, seated. It asks a newcomer's name.
 * @param {string} action
 * @param {() => () => Promise<{code: string}>} prepare Checks the fields, and gives the request.
 * @param {HTMLElement[]} [fields]
 * @param {(code: string) => void} [enter]
 */
export function startForm(action, prepare, fields = [], enter = enterSeated) {
  const name = identity.player ? null : nameInput();
  const start = async () => {
    const request = prepare();
    if (name) await identity.goBy(name.value);
    enter((await request()).code);
  };
  return askingForm({ class: "stack" }, start, (problem) => [
    ...fields,
    name && field(t("Your name"), name),
    problem,
    el("button", { class: "primary" }, action),
    name &&
      el("p", { class: "soft" }, t("Played before?"), " ", el("a", { href: "me" }, t("Sign in"))),
  ]);
}
