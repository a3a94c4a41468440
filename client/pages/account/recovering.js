import { browsersAccount, replacementNotice } from "../../account/replacing.js";
import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { answerTo, openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { askingForm, field } from "../../ui/form.js";

/** Asks for a recovery key. @returns {Promise<boolean>} Whether it signed someone in. */
export async function askForKey() {
  const replaced = await browsersAccount();
  const key = el("input", {
    required: true,
    placeholder: t("Six groups of four"),
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  });
  const signIn = async () => {
    await identity.signIn({ key: key.value });
    dialog.close("yes");
  };
  const dialog = openDialog(
    t("Use a recovery key"),
    askingForm({ class: "stack" }, signIn, (problem) => [
      field(t("Recovery key"), key),
      problem,
      replaced && replacementNotice(replaced),
      el("button", { class: "primary" }, t("Sign in")),
    ]),
  );
  return answerTo(dialog);
}
