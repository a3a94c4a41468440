// The positions in the guide's diagrams.

import { t } from "../../i18n/index.js";

/** @import { Lesson } from "./diagram.js" */

/** @type {Lesson} */
export const BUILDING = {
  caption: t(
    "Try it: tap or drag the cards. The King waits in a cell, the red 6 goes on a black 7, and the Ace is free to go home.",
  ),
  columns: ["AS 6H KD", "JD 7C", "9H 2S", "QC 4D", "8S", "TD", "5S JC", "3H"],
  cells: [null, null, null, null],
  demonstration: "1a 12 1h 3h 53",
  depth: 4,
};

/** @type {Lesson} */
export const AUTOPLAY = {
  caption: t(
    "Move the 9, and the Ace, the 2 and the 3 of Hearts go home by themselves. The 4 stays: a black 3 may still need it.",
  ),
  columns: ["3H 2H AH 9C", "TD", "QS 4H", "3S 8D", "KC", "3C 6D", "JH", "7H"],
  cells: [null, null, null, null],
  foundations: [2, 0, 0, 2],
  autoplay: true,
  demonstration: "12",
  depth: 4,
};

/** @type {Lesson} */
export const SUPERMOVE = {
  caption: t(
    "One free cell and one empty column move a run of four. Tap the 9 of Hearts to do it at once, or press Show me for the long way.",
  ),
  columns: ["9H 8S 7D 6C", "TC", "", "KH", "QD", "KC", "2H", "4S"],
  cells: ["JD", "3C", "QS", null],
  demonstration: "1d 13 d3 1d 12 d2 3d 32 d2",
  depth: 5,
};

/** @type {Lesson} */
export const BAKERS = {
  caption: t("Baker's Game: the 8 of Hearts goes on the 9 of Hearts, and on no other 9."),
  variant: "bakers",
  columns: ["KS 8H", "9S", "9H", "4D 7H", "QC", "2D JC", "5S", "TD"],
  cells: [null, null, null, null],
  demonstration: "13 43 65",
  depth: 3,
};

/** @type {Lesson} */
export const EIGHT_OFF = {
  caption: t(
    "Eight Off: the empty column takes the King with its Queen, and would take nothing else.",
  ),
  variant: "eight_off",
  columns: ["5C KD QD", "", "9S", "4H 8S", "TC", "2C", "7H", "QS"],
  cells: ["JD", null, "3S", null, "6H", null, "9C", null],
  demonstration: "122 a2 43",
  depth: 3,
};
