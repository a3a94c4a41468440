import { t, tc } from "../i18n/index.js";
import { identity } from "../net/identity.js";
import { dialogActions, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { askingForm } from "../ui/form.js";
import { toast } from "../ui/toast.js";

/** @import { Wire } from "../net/protocol.js" */

const REASONS = Object.entries({
  spam: t("Spam or advertising"),
  abuse: t("Insulting or offensive"),
  posing: t("Posing as someone else"),
  other: tc("reason for a report", "Something else"),
});

/**
 * Asks what is wrong, sends the report and thanks the player.
 * @param {string} title
 * @param {string} shown
 * @param {Partial<Wire["NewReport"]>} subject
 */
export function askWhy(title, shown, subject) {
  const reasons = REASONS.map(([value, words]) =>
    el(
      "label",
      { class: "check" },
      el("input", { type: "radio", name: "reason", value, required: true }),
      words,
    ),
  );
  const send = async () => {
    await identity.ask("POST", "reports", { ...subject, reason: new FormData(form).get("reason") });
    dialog.close();
    toast(t("Thank you. Your report has been sent."));
  };
  /** @type {HTMLFormElement} */
  const form = askingForm({ class: "stack" }, send, (problem) => [
    el("fieldset", { "aria-label": t("What is wrong?") }, reasons),
    el("p", { class: "soft" }, t("Only whoever runs this server will see your report.")),
    problem,
    dialogActions(el("button", { class: "primary" }, t("Send report"))),
  ]);
  const dialog = openDialog(
    title,
    el("blockquote", { class: "reported", dir: "auto" }, shown),
    form,
  );
}
