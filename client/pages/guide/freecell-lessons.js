// The positions in the diagrams of FreeCell and its variants.

import { t } from "../../i18n/index.js";

/** @import { Lesson } from "./diagram.js" */

/** @type {Lesson} */
export const BUILDING = {
  caption: t(
    "Try it: tap or drag the cards. The King waits in a cell, the red 6 goes on a black 7, and the Ace is free to go home.",
  ),
  piles: {
    t0: "AS 6H KD",
    t1: "JD 7C",
    t2: "9H 2S",
    t3: "QC 4D",
    t4: "8S",
    t5: "TD",
    t6: "5S JC",
    t7: "3H",
  },
  demonstration: "t0c0 t0t1 t0f t2f t4t2",
  depth: 4,
};

/** @type {Lesson} */
export const AUTOPLAY = {
  caption: t(
    "Move the 9, and the Ace, the 2 and the 3 of Hearts go home by themselves. The 4 stays: a black 3 may still need it.",
  ),
  piles: {
    t0: "3H 2H AH 9C",
    t1: "TD",
    t2: "QS 4H",
    t3: "3S 8D",
    t4: "KC",
    t5: "3C 6D",
    t6: "JH",
    t7: "7H",
    fC: "2C",
    fS: "2S",
  },
  autoplay: true,
  demonstration: "t0t1",
  depth: 4,
};

/** @type {Lesson} */
export const SUPERMOVE = {
  caption: t(
    "One free cell and one empty column move a run of four. Tap the 9 of Hearts to do it at once, or press Show me for the long way.",
  ),
  piles: {
    t0: "9H 8S 7D 6C",
    t1: "TC",
    t3: "KH",
    t4: "QD",
    t5: "KC",
    t6: "2H",
    t7: "4S",
    c0: "JD",
    c1: "3C",
    c2: "QS",
  },
  demonstration: "t0c3 t0t2 c3t2 t0c3 t0t1 c3t1 t2c3 t2t1 c3t1",
  depth: 5,
};

/** @type {Lesson} */
export const BAKERS = {
  caption: t("Baker's Game: the 8 of Hearts goes on the 9 of Hearts, and on no other 9."),
  variant: "bakers",
  piles: {
    t0: "KS 8H",
    t1: "9S",
    t2: "9H",
    t3: "4D 7H",
    t4: "QC",
    t5: "2D JC",
    t6: "5S",
    t7: "TD",
  },
  demonstration: "t0t2 t3t2 t5t4",
  depth: 3,
};

/** @type {Lesson} */
export const EIGHT_OFF = {
  caption: t(
    "Eight Off: the empty column takes the King with its Queen, and would take nothing else.",
  ),
  variant: "eight_off",
  piles: {
    t0: "5C KD QD",
    t2: "9S",
    t3: "4H 8S",
    t4: "TC",
    t5: "2C",
    t6: "7H",
    t7: "QS",
    c0: "JD",
    c2: "3S",
    c4: "6H",
    c6: "9C",
  },
  demonstration: "t0t1x2 c0t1 t3t2",
  depth: 3,
};
