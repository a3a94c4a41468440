// A game carried into practice by a link. It rides in the fragment, whose length no proxy limits.

import { t } from "../i18n/index.js";
import { COLUMNS } from "../rules/index.js";

/** @import { Board, Move } from "../rules/index.js" */

/**
 * @typedef {object} Handover
 * @property {string} variant
 * @property {number} cells
 * @property {boolean} autoplay
 * @property {number | null} deal
 * @property {Pick<Board, "columns" | "cells">} [opening] Needed only where there is no `deal`.
 * @property {readonly Move[]} moves The standing line: none that was undone, and of the automatic
 *   ones only those that a game takes as actions, marked `auto`.
 */

/**
 * A relative address that opens practice after these moves, each of which can be undone. Practice
 * asks before it drops a game that is underway.
 * @param {Handover} game
 */
export function practiceLink({ variant, cells, autoplay, deal, opening, moves }) {
  const piles = opening && [...opening.columns.map((column) => column.join("")), ...opening.cells];
  const fields = new URLSearchParams({
    variant,
    cells: `${cells}`,
    autoplay: autoplay ? "on" : "off",
    ...(piles && deal === null ? { board: piles.join(".") } : { deal: `${deal}` }),
    moves: moves.map(wordFor).join("."),
  });
  return `play#${fields}`;
}

/**
 * What a `practiceLink` carries, or null for any other fragment. The rules have yet to check it.
 * @param {string} fragment
 * @returns {Handover | null}
 */
export function handoverIn(fragment) {
  const fields = new URLSearchParams(fragment.slice("#".length).replace(/[.,)!]+$/, ""));
  if (!fields.has("variant")) return null;
  const parts = (/** @type {string} */ name) => (fields.get(name) ?? "").split(".");
  const piles = parts("board");
  return {
    variant: `${fields.get("variant")}`,
    cells: Number(fields.get("cells")),
    autoplay: fields.get("autoplay") === "on",
    deal: fields.has("deal") ? Number(fields.get("deal")) : null,
    opening: {
      columns: COLUMNS.map((_, index) => [...(piles[index]?.match(/..?/g) ?? [])]),
      cells: piles.slice(COLUMNS.length).map((card) => card || null),
    },
    moves: parts("moves").filter(Boolean).map(moveIn),
  };
}

/** @param {Move} move */
const wordFor = ({ from, to, count, auto }) =>
  from + to + (count > 1 ? `x${count}` : "") + (auto ? "a" : "");

/** Reads a move such as "t0t1x3". @param {string} word @returns {Move} */
export function moveIn(word) {
  const [, from, to, count = 1, auto] =
    /^([tc]\d|f[CDHS]|[sw])([tc]\d|[fstw])(?:x(\d+))?(a)?$/.exec(word) ?? [];
  if (!from) {
    const moves = { example: "t0c1", found: word.slice(0, 24) };
    throw new RangeError(t("A move looks like “{example}”, not “{found}”.", moves));
  }
  return { from, to, count: Number(count), ...(auto && { auto: true }) };
}
