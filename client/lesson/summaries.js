// Each game's rules in a few sentences, for someone who is about to play it.

import { t, tn } from "../i18n/index.js";

/** @typedef {{variant: string, cells: number}} RulesChoice */

/** By a variant's name, up to its number. @type {Record<string, (rules: RulesChoice) => (string | false)[]>} */
const SUMMARIES = {
  freecell: ({ cells }) => [allHome(), byColour(), anyCard(), inCells(cells)],
  bakers: ({ cells }) => [allHome(), bySuit(), anyCard(), inCells(cells)],
  eight_off: ({ cells }) => [allHome(), bySuit(), onlyKing(), inCells(cells)],
  klondike: ({ variant }) => [
    allHome(),
    byColour(),
    onlyKing(),
    turnsUp(),
    variant === "klondike_1"
      ? t("The stock turns one card at a time, as often as you like.")
      : t("The stock turns three cards at a time, as often as you like. Only the top one plays."),
  ],
  spider: ({ variant }) => [
    t("Build eight runs from king to ace, each in one suit. A whole run goes home by itself."),
    variant === "spider_1"
      ? t("A card goes on the next higher one, and cards in order move together.")
      : t("A card goes on any next higher one, but only a run in one suit moves together."),
    anyCard(),
    turnsUp(),
    t("The stock deals a card onto every column, once no column is empty."),
  ],
};

const allHome = () => t("Send all 52 cards home: each suit to its foundation, from ace to king.");
const byColour = () => t("In a column, a card goes on the next higher one of the other colour.");
const bySuit = () => t("In a column, a card goes on the next higher one of its own suit.");
const anyCard = () => t("An empty column takes any card.");
const onlyKing = () => t("An empty column takes only a king.");
const turnsUp = () => t("A face-down card turns up when it is uncovered.");

/** @param {number} cells */
const inCells = (cells) =>
  cells > 0 &&
  tn(
    "There is room for {n} card in the cells, one in each.",
    "There is room for {n} cards in the cells, one in each.",
    cells,
  );

/**
 * Gives the rules of a game, a sentence or two to an item. It loads no game.
 * @param {RulesChoice} rules
 */
export function summaryOf(rules) {
  const sentences = SUMMARIES[rules.variant.replace(/_\d+$/, "")]?.(rules) ?? [];
  return sentences.filter((sentence) => sentence !== false);
}

/**
 * Gives the address of a game's part of the guide.
 * @param {{variant: string}} rules
 */
export const guideAddress = ({ variant }) =>
  variant === "freecell" ? "how-to-play" : `how-to-play#${variant}`;
