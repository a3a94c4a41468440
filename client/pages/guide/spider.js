import { t } from "../../i18n/index.js";
import { diagram } from "./diagram.js";
import { controls, help, practice, racing } from "./face-down.js";
import { list, p } from "./prose.js";

/** @import { Lesson } from "./diagram.js" */

/** @type {Lesson} */
const IN_SUIT = {
  caption: t(
    "Try it: the 7 of Hearts lies on a Spade, so that 8 cannot move. Take the 7 to the 8 of Hearts, and those two move as one.",
  ),
  variant: "spider_2",
  piles: {
    t0: "4s 8S 7H",
    t1: "qh 8H",
    t2: "2s 9H",
    t3: "5h KS",
    t4: "6s 3H",
    t5: "js AS",
    t6: "th 5S",
    t7: "7s JH",
    t8: "9s AH",
    t9: "3s KH",
  },
  demonstration: "t0t1 t1t2x2",
  depth: 4,
};

/** @type {Lesson} */
const WHOLE_RUN = {
  caption: t("Put the 6 and its run on the 7, and all thirteen cards go home."),
  variant: "spider_2",
  piles: {
    t0: "4h KS QS JS TS 9S 8S 7S",
    t1: "qh 6S 5S 4S 3S 2S AS",
    t2: "2s 9H",
    t3: "5h KS",
    t4: "6s 3H",
    t5: "js AH",
    t6: "th 5S",
    t7: "7s JH",
    t8: "9s 3S",
    t9: "3h KH",
  },
  demonstration: "t1t0x6",
  depth: 9,
};

/** @type {Lesson} */
const DEALING = {
  caption: t("Fill the empty column first. Then tap the stock, and every column gets a card."),
  variant: "spider_2",
  piles: {
    s: "qs 2h ts 4s kh 6h 2s 8h js 7s",
    t0: "4h 8S",
    t1: "qh KH",
    t2: "2s 9H",
    t3: "5h KS",
    t5: "js AH",
    t6: "th 5S",
    t7: "7s JH",
    t8: "9s 3S",
    t9: "3h 6H",
  },
  demonstration: "t3t4 st",
  depth: 4,
};

/** @returns {import("./prose.js").Part} */
export const part = () => ({
  heading: t("How to play Spider"),
  opening: t(
    "Two packs, ten columns and eight runs to build. With one suit it is gentle, and with four it is the hardest game here.",
  ),
  practice: practice("spider_1", "spider_2", "spider_4"),
  chapters: [
    {
      id: "spider-rules",
      title: t("The rules"),
      content: [
        p(
          t(
            "Ten columns hold 54 cards, and only the last of each is face up. The other 50 are the stock. A card has two places to go:",
          ),
        ),
        list("ul", [
          [
            t("Onto a column."),
            t("It must be one lower than the card that it lands on, of any suit."),
          ],
          [t("Into an empty column."), t("Any card may start it again.")],
        ]),
        p(
          t(
            "Cards move together only if they are in order and of one suit. A face-down card turns up as soon as it is uncovered.",
          ),
        ),
        diagram(IN_SUIT),
      ],
    },
    {
      id: "spider-runs",
      title: t("Winning"),
      content: [
        p(
          t(
            "A run from the King down to the Ace, all in one suit, goes home by itself. Nothing goes home any other way. Eight such runs win.",
          ),
        ),
        diagram(WHOLE_RUN),
      ],
    },
    {
      id: "spider-stock",
      title: t("The stock"),
      content: [
        p(
          t(
            "Tap the stock to deal a card face up onto every column, whether it fits there or not. It holds five such rows, and deals only when no column is empty.",
          ),
        ),
        diagram(DEALING),
      ],
    },
    {
      id: "spider-strategy",
      title: t("Strategy"),
      content: [
        list("ol", [
          [
            t("Build in suit when you can."),
            t(
              "A card on another suit pins all that is under it. If you must mix suits, start with the high cards.",
            ),
          ],
          [
            t("Win an empty column."),
            t(
              "It lets you take mixed runs apart and sort them by suit. Dig where the fewest cards are face down.",
            ),
          ],
          [
            t("Deal last."),
            t("A new row covers every run. Turn up and tidy all that you can before it."),
          ],
          [
            t("Mind the Kings and Aces."),
            t("A King moves only to an empty column, and nothing goes on an Ace."),
          ],
        ]),
      ],
    },
    { id: "spider-hints", title: t("Hints and reviews"), content: help() },
    { id: "spider-racing", title: t("Racing"), content: racing() },
    { id: "spider-controls", title: t("Controls"), content: controls("spider_1") },
  ],
});
