// The first lesson: a whole pack, laid out so that six moves show every rule and then win.

import { t } from "../i18n/index.js";
import { HOME, boardFrom, rulesOf } from "../rules/index.js";

/** @import { Move } from "../rules/index.js" */

/**
 * @typedef {object} Step
 * @property {Move} move One tap must make this very move. Any free cell will do for a cell.
 * @property {string} rule
 * @property {string} task
 * @property {string} keys
 */

const COLUMNS = [
  "AS KD",
  "KS QD JS 9D 7C 4D AH",
  "KH QC TD 8C 5C 2D 6H",
  "KC QH JD TC 9H 8D 7S",
  "QS JH 9S AD AC 5S 4H",
  "JC 9C 7H 6S 4C 3D 2C",
  "TH 8S 7D 5H 4S 2H 2S",
  "TS 8H 6C 6D 5D 3C 3S 3H",
];

export const OPENING = boardFrom(
  { columns: COLUMNS.map((column) => column.split(" ")), cells: [null, null, null, null] },
  rulesOf(),
);

/** @type {Step[]} */
export const STEPS = [
  {
    move: { from: "t2", to: "t3", count: 1 },
    rule: t("Columns build downwards, red on black and black on red."),
    task: t(
      "Tap the 6 of Hearts in column 3, or drag it, to put it on the 7 of Spades in column 4.",
    ),
    keys: t("By keyboard, press 3 and then 4."),
  },
  {
    move: { from: "t1", to: HOME, count: 1 },
    rule: t("You win by bringing each suit home to its foundation, from Ace to King."),
    task: t("Send the Ace of Hearts home from column 2."),
    keys: t("By keyboard, press 2 and then H."),
  },
  {
    move: { from: "t0", to: "c0", count: 1 },
    rule: t("Each of the four cells holds any one card that is in the way."),
    task: t("Move the King of Diamonds from column 1 to a cell."),
    keys: t("By keyboard, press 1 and then A."),
  },
  {
    move: { from: "t0", to: HOME, count: 1 },
    rule: t("That has freed another Ace."),
    task: t("Send the Ace of Spades home from column 1."),
    keys: t("By keyboard, press 1 and then H."),
  },
  {
    move: { from: "c0", to: "t0", count: 1 },
    rule: t("An empty column takes any card, and cells are best kept free."),
    task: t("Move the King of Diamonds from its cell to column 1."),
    keys: t("By keyboard, press the cell’s letter and then 1."),
  },
  {
    move: { from: "t4", to: "t3", count: 2 },
    rule: t("Cards in order move together, if you have enough free cells."),
    task: t("Move the 5 of Spades, with its 4, from column 5 onto the 6 of Hearts in column 4."),
    keys: t("By keyboard, press 5 and then 4."),
  },
];
