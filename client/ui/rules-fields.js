import { VARIANTS, gameChoice, variantOf } from "../games/catalogue.js";
import { t, tc } from "../i18n/index.js";
import { readDealNumber } from "../rules/deal-numbers.js";
import { MAX_CELLS } from "../rules/variants.js";
import { el } from "./dom.js";
import { choice, field } from "./form.js";
import { formatNumber } from "./format.js";
import { gamePicker } from "./game-picker.js";

/** @import { GameChoice } from "../games/catalogue.js" */

const DIFFICULTY_TITLES = {
  "": tc("difficulty", "Any"),
  easy: tc("difficulty", "Easy"),
  medium: tc("difficulty", "Medium"),
  hard: tc("difficulty", "Hard"),
};

export const DIFFICULTIES = Object.keys(DIFFICULTY_TITLES).filter(Boolean);

/**
 * Fields for a game, which only ever hold one that exists. FreeCell's relatives and its cells show
 * only while it is the chosen family.
 * @param {{variant?: string, cells?: number}} game
 * @param {(game: GameChoice) => void} [changed] Hears each choice that the player makes.
 */
export function rulesFields(game, changed = () => {}) {
  let chosen = gameChoice(game.variant, game.cells);
  const picker = gamePicker(choose);
  const variant = choice(
    VARIANTS.filter(({ option }) => !option).map((each) => [each.name, each.title]),
    chosen.variant,
  );
  const cells = choice(
    Array.from({ length: MAX_CELLS + 1 }, (_, count) => [count, `${count}`]),
    chosen.cells,
  );
  const details = [field(t("Variant"), variant), field(t("Cells"), cells)];

  /** @param {GameChoice} wanted */
  function choose(wanted) {
    write(wanted);
    changed(wanted);
  }

  /** @param {{variant: string, cells: number}} wanted */
  function write(wanted) {
    chosen = gameChoice(wanted.variant, wanted.cells);
    const { option, fixedCells } = variantOf(chosen.variant);
    picker.show(chosen);
    [variant.value, cells.value, cells.disabled] = [chosen.variant, `${chosen.cells}`, fixedCells];
    for (const detail of details) detail.hidden = Boolean(option);
  }

  write(chosen);
  variant.addEventListener("change", () => choose(gameChoice(variant.value)));
  cells.addEventListener("change", () => choose(gameChoice(variant.value, Number(cells.value))));
  return {
    elements: [picker.element, ...details],
    /** The first of the `elements`, for a form that shows it apart. */
    picker: picker.element,
    /** The rest, which is all that a form for FreeCell alone needs. */
    details,
    read: () => chosen,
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
  /** @param {string} [variant] */
  const read = (variant) => dealIn(input.value, variant);
  return { element: field(t("Deal number"), input), read };
}

/**
 * The deal that someone typed, or null for a blank. Throws if it is neither.
 * @param {string} typed
 * @param {string} [variant] Games differ in how many deals they have.
 */
export function dealIn(typed, variant) {
  if (!typed.trim()) return null;
  const number = readDealNumber(typed);
  const { maxDeal } = variantOf(variant);
  if (number && number <= maxDeal) return number;
  const values = { last: formatNumber(maxDeal), typed: typed.slice(0, 24) };
  throw new RangeError(t("A deal is a number from 1 to {last}, not “{typed}”.", values));
}

/**
 * The rules that an address names. Throws if there are none such.
 * @param {URLSearchParams} asked
 */
export function rulesIn(asked) {
  const typed = asked.get("cells");
  return gameChoice(asked.get("variant") || undefined, typed ? +typed : null);
}
