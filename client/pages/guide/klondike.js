import { t } from "../../i18n/index.js";
import { diagram } from "./diagram.js";
import { controls, help, practice, racing } from "./face-down.js";
import { list, p } from "./prose.js";

/** @import { Lesson } from "./diagram.js" */

/** @type {Lesson} */
const BUILDING = {
  caption: t(
    "Try it: tap or drag the cards. The Ace goes home, the King takes the empty column, and each card that is uncovered turns up.",
  ),
  variant: "klondike_1",
  piles: {
    t0: "AH",
    t1: "jc 8D",
    t2: "3s 5d 9S",
    t3: "7c 2h KC",
    t4: "4c td QH",
    t5: "6s 9h 5C",
    t6: "2s 8c 3D",
  },
  demonstration: "t0f t3t0 t3f t1t2 t4t0",
  depth: 4,
};

/** @type {Lesson} */
const DRAW_THREE = {
  caption: t(
    "Drawing three: the Ace is under the 6. Play the 6 on the black 7, and the Ace is free.",
  ),
  variant: "klondike_3",
  piles: {
    s: "2s 9c 4d 6h as jc",
    t0: "KD",
    t1: "qc 7S",
    t2: "3s 5H",
    t3: "8d 9D",
    t4: "4c KH",
    t5: "6s 3C",
    t6: "2d JS",
  },
  demonstration: "sw wt1 wf sw wf",
  depth: 3,
};

/** @type {Lesson} */
const BACK_DOWN = {
  caption: t(
    "The 4 of Hearts comes back down onto the black 5, so that the black 3 can move and uncover a card.",
  ),
  variant: "klondike_1",
  piles: {
    fH: "4H",
    t0: "KD",
    t1: "qc 5S",
    t2: "8d ac 3S",
    t3: "6d 9D",
    t4: "4c KH",
    t5: "6s 7C",
    t6: "2d JS",
  },
  demonstration: "fHt1 t2t1 t2f",
  depth: 4,
};

/** @returns {import("./prose.js").Part} */
export const part = () => ({
  heading: t("How to play Klondike"),
  opening: t(
    "The game that most people just call solitaire. Dig out the face-down cards, and build each suit up from its Ace.",
  ),
  practice: practice("klondike_1", "klondike_3"),
  chapters: [
    {
      id: "klondike-rules",
      title: t("The rules"),
      content: [
        p(
          t(
            "Seven columns hold from one to seven cards, and only the last of each is face up. The other 24 are the stock. You win by bringing all 52 home. A face-up card has three places to go:",
          ),
        ),
        list("ul", [
          [t("Home."), t("Each foundation takes one suit in order, from the Ace to the King.")],
          [
            t("Onto a column."),
            t(
              "It must be one lower than the card that it lands on, and of the other colour: a red 6 on a black 7.",
            ),
          ],
          [t("Into an empty column."), t("Only a King may start it again.")],
        ]),
        p(
          t(
            "In a column, a card takes along all that lie on it, however many. A face-down card turns up as soon as it is uncovered.",
          ),
        ),
        diagram(BUILDING),
      ],
    },
    {
      id: "klondike-stock",
      title: t("The stock"),
      content: [
        p(
          t(
            "Tap the stock to turn cards onto the waste: one at a time, or three in the harder game. Only the top card of the waste can play. When the stock is empty, tap its place to turn the waste over, as often as you like.",
          ),
        ),
        diagram(DRAW_THREE),
      ],
    },
    {
      id: "klondike-foundations",
      title: t("Autoplay and coming back down"),
      content: [
        p(
          t(
            "Cards that nothing can need go home by themselves. When you draw three, autoplay leaves the waste alone, since taking a card changes which ones come up next time. Once nothing is face down and the rest plays itself, one tap finishes the game.",
          ),
        ),
        p(t("The top card of a foundation may come back down onto a column.")),
        diagram(BACK_DOWN),
      ],
    },
    {
      id: "klondike-strategy",
      title: t("Strategy"),
      content: [
        list("ol", [
          [
            t("Turn cards up first."),
            t(
              "Given a choice, play from a column before the waste, and from the column that hides the most.",
            ),
          ],
          [
            t("Empty a column for a King."),
            t("With no King to fill it, an empty column is only one place fewer to build on."),
          ],
          [
            t("Don't rush the middle ranks home."),
            t(
              "A red 7 at home cannot hold a black 6. Keep the foundations within a rank or two of each other.",
            ),
          ],
          [
            t("Drawing three, look before you take."),
            t(
              "Go through the stock once. Each card that you take shifts all that come after it, so take the later ones first.",
            ),
          ],
        ]),
      ],
    },
    { id: "klondike-hints", title: t("Hints and reviews"), content: help() },
    { id: "klondike-racing", title: t("Racing"), content: racing() },
    { id: "klondike-controls", title: t("Controls"), content: controls("klondike_1") },
  ],
});
