// Boards and moves as text, which the server reads and writes.

import { t } from "../../i18n/index.js";
import { api } from "../../net/api.js";
import { askText } from "../../replay/line.js";
import { MAX_CELLS, VARIANTS, rulesOf } from "../../rules/index.js";
import { dialogActions, openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { askingForm, choice, field } from "../../ui/form.js";
import { load } from "../../ui/loading.js";
import { rulesFields } from "../../ui/rules-fields.js";
import { copyText } from "../../ui/share.js";
import { Attempt } from "./attempt.js";

/** @import { RulesChoice } from "./attempt.js" */

const CARDS_AS_TEXT = {
  class: "cards-as-text",
  rows: 11,
  translate: "no",
  spellcheck: "false",
  autocapitalize: "off",
  autocorrect: "off",
};

/**
 * @param {RulesChoice} current
 * @param {(attempt: Attempt) => Promise<boolean>} begin Says whether it began.
 */
export function askForBoard(current, begin) {
  const text = el("textarea", { ...CARDS_AS_TEXT, required: true });
  const fields = rulesFields(current);
  text.addEventListener("input", () => {
    const named = rulesNamedIn(text.value);
    if (named) fields.write({ variant: named.variant.name, cells: named.cells });
  });
  const submit = async () => {
    const rules = fields.read();
    const opening = await api("POST", "text/read", { body: { ...rules, text: text.value } });
    const attempt = await Attempt.takeOver({
      ...rules,
      autoplay: false,
      deal: null,
      opening,
      moves: [],
    });
    if (dialog.open && (await begin(attempt))) dialog.close();
  };
  const form = askingForm({ class: "stack" }, submit, (problem) => [
    field(t("The board, a column to a line or as it lies"), text),
    el("div", { class: "rules-choice" }, fields.details),
    problem,
    dialogActions(el("button", { class: "primary" }, t("Play it"))),
  ]);
  const dialog = openDialog(t("Paste a board"), form);
}

/**
 * Finds the rules in a line such as "Rules: Eight Off, 8 cells". The server checks them again.
 * @param {string} text
 */
function rulesNamedIn(text) {
  const [, title = "", cells] = /^\W*rules: *([^\d\n]+)(\d) +cells?\b/im.exec(text) ?? [];
  const letters = (/** @type {string} */ name) => name.toLowerCase().replace(/[^a-z]/g, "");
  const variant = VARIANTS.find(({ name }) => letters(title).startsWith(letters(name)));
  if (!variant || +cells > MAX_CELLS) return null;
  return rulesOf(variant.name, variant.fixedCells ? null : +cells);
}

/** The text comes first, since some browsers copy only in direct answer to a tap. @param {Attempt} attempt */
export function offerText({ line }) {
  const content = el("div", { class: "stack" });
  openDialog(t("Copy as text"), content);
  load(content, { waiting: t("Writing it out"), failed: t("No text just now") }, async () => {
    /** @type {Record<string, string>} */
    const texts = await askText(line);
    /** @type {[string, string][]} */
    const parts = [
      ["board", t("The board now")],
      ["opening", t("The board at the start")],
      ["moves", t("The moves")],
    ];
    const part = choice(line.moves.length ? parts : parts.slice(0, 1), "board");
    const text = el("textarea", { ...CARDS_AS_TEXT, readonly: true, "aria-label": t("Text") });
    const show = () =>
      (text.value = texts[part.value] + (part.value === "moves" ? "" : texts.rules));
    part.addEventListener("change", show);
    show();
    const copy = el("button", { class: "primary", onclick: () => copyText(text.value) }, t("Copy"));
    return [field(t("What to copy"), part), text, dialogActions(copy)];
  });
}
