import { t } from "../i18n/index.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { askingForm, fieldWithButton, nameInput } from "./form.js";

/**
 * Asks for a name, and stays open until `use` accepts one.
 * @param {{title: string, message: string, action: string}} words
 * @param {(name: string) => Promise<unknown>} use
 */
export function askName({ title, message, action }, use) {
  const name = nameInput();
  const submit = async () => {
    await use(name.value);
    dialog.close();
  };
  const dialog = openDialog(
    title,
    el("p", { class: "soft" }, message),
    askingForm({ class: "stack" }, submit, (problem) => [
      fieldWithButton(t("Name"), name, el("button", { class: "primary" }, action)),
      problem,
    ]),
  );
}
