import { t, tc } from "../i18n/index.js";
import { gameTitle } from "../i18n/labels.js";
import { readDealNumber } from "../rules/deal-numbers.js";
import { MAX_CELLS, MAX_DEAL, VARIANTS, rulesOf } from "../rules/index.js";
import { el } from "./dom.js";
import { choice, field } from "./form.js";
import { formatNumber } from "./format.js";

/** @import { Settings } from "../net/protocol.js" */
/** @import { Rules } from "../rules/index.js" */

/** @typedef {Settings["variant"]} VariantName */

const DIFFICULTY_TITLES = {
  "": tc("difficulty", "Any"),
  easy: tc("difficulty", "Easy"),
  medium: tc("difficulty", "Medium"),
  hard: tc("difficulty", "Hard"),
};

export const DIFFICULTIES = Object.keys(DIFFICULTY_TITLES).filter(Boolean);

/**
 * Fields for a variant and a number of cells, which only ever hold rules that exist.
 * @param {Rules} rules
 */
export function rulesFields(rules) {
  const variant = choice(
    VARIANTS.map((each) => [each.name, gameTitle(each)]),
    rules.variant.name,
  );
  const cells = choice(
    Array.from({ length: MAX_CELLS + 1 }, (_, count) => [count, `${count}`]),
    rules.cells,
  );
  /** @param {Rules} chosen */
  function write(chosen) {
    variant.value = chosen.variant.name;
    cells.value = `${chosen.cells}`;
    cells.disabled = chosen.variant.fixedCells;
  }
  write(rules);
  variant.addEventListener("change", () => write(rulesOf(variant.value)));
  return {
    elements: [field(tc("kind of solitaire", "Game"), variant), field(t("Cells"), cells)],
    read: () => ({
      variant: /** @type {VariantName} */ (variant.value),
      cells: Number(cells.value),
    }),
    write,
  };
}

/**
 * A choice whose value is a difficulty, or blank for any.
 * @param {string | null} chosen
 */
export function difficultyChoice(chosen) {
  return choice(Object.entries(DIFFICULTY_TITLES), chosen ?? "");
}

/**
 * A field for a deal's number, which may be left blank.
 * @param {number | null} deal
 * @param {string} blank What leaving it blank means.
 */
export function dealField(deal, blank) {
  const input = el("input", { inputmode: "numeric", value: deal, placeholder: blank });
  return { element: field(t("Deal number"), input), read: () => dealIn(input.value) };
}

/**
 * The deal that someone typed, or null for a blank. Throws if it is neither.
 * @param {string} typed
 */
export function dealIn(typed) {
  if (!typed.trim()) return null;
  const number = readDealNumber(typed);
  if (number && number <= MAX_DEAL) return number;
  const values = { last: formatNumber(MAX_DEAL), typed: typed.slice(0, 24) };
  throw new RangeError(t("A deal is a number from 1 to {last}, not “{typed}”.", values));
}

/**
 * The rules that an address names. Throws if there are none such.
 * @param {URLSearchParams} asked
 */
export function rulesIn(asked) {
  const typed = asked.get("cells");
  const { variant, cells } = rulesOf(asked.get("variant") || undefined, typed ? +typed : null);
  return { variant: /** @type {VariantName} */ (variant.name), cells };
}
