import { loadedGame } from "../../games/index.js";
import { rich, t, tc } from "../../i18n/index.js";
import { keyList } from "../../table/help.js";
import { el } from "../../ui/dom.js";
import { diagram } from "./diagram.js";
import { AUTOPLAY, BAKERS, BUILDING, EIGHT_OFF, SUPERMOVE } from "./freecell-lessons.js";
import { glossary, list, p } from "./prose.js";

function limitsTable() {
  const counts = [0, 1, 2, 3, 4];
  const rows = [0, 1, 2].map((columns) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        [t("No empty column"), t("One empty column"), t("Two empty columns")][columns],
      ),
      counts.map((cells) => el("td", {}, (cells + 1) * 2 ** columns)),
    ),
  );
  const heads = [t("Free cells"), ...counts].map((words) => el("th", { scope: "col" }, words));
  return el(
    "table",
    { class: "limits figures" },
    el("caption", {}, t("Cards that can move together onto a card")),
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, rows),
  );
}

/** @returns {import("./prose.js").Part} */
export const part = () => ({
  heading: t("How to play FreeCell"),
  opening: t(
    "Every card is in sight from the start, and almost every deal can be won. It is a puzzle, not a gamble.",
  ),
  practice: [el("a", { class: "button primary", href: "play" }, t("Play a deal"))],
  chapters: [
    {
      id: "rules",
      title: t("The rules"),
      content: [
        p(
          t(
            "All 52 cards are dealt face up into eight columns. You win by bringing every one of them home, to the four foundations, which are marked with the suits. The card at the end of a column can move, and so can a card in a cell. It has four places to go:",
          ),
        ),
        list("ul", [
          [
            t("Home."),
            t(
              "Each foundation takes one suit in order, from the Ace to the King. A card that is home stays there.",
            ),
          ],
          [
            t("Onto a column."),
            t(
              "It must be one lower than the card that it lands on, and of the other colour: a red 6 on a black 7.",
            ),
          ],
          [t("Into a cell."), t("Each of the four cells above the columns holds any one card.")],
          [t("Into an empty column."), t("Any card may start it again.")],
        ]),
        diagram(BUILDING),
      ],
    },
    {
      id: "supermoves",
      title: t("Supermoves"),
      content: [
        p(
          t(
            "Strictly, cards move one at a time. But a run can be taken apart into free cells and empty columns, and put together again somewhere else. When there is room for that, the table does it for you in one move, a supermove.",
          ),
        ),
        diagram(SUPERMOVE),
        p(
          t(
            "You can move one card more than you have free cells, and each empty column doubles that. A column cannot help with a move into itself, so a run going into an empty column can be only half as long. Both limits are always shown under the cards.",
          ),
        ),
        limitsTable(),
      ],
    },
    {
      id: "autoplay",
      title: t("Autoplay, undo and being stuck"),
      content: [
        p(
          t(
            "After each of your moves, cards that nothing can need go home by themselves: Aces, Twos, and any card once both cards of the other colour one rank below it are home. Autoplay never costs you a game, and you can switch it off.",
          ),
        ),
        diagram(AUTOPLAY),
        p(
          t(
            "Undo takes back a move together with its autoplay, as far back as you like, and Restart returns to the deal. Neither turns back the clock. When no move leads anywhere, the table tells you that you are stuck.",
          ),
        ),
      ],
    },
    {
      id: "strategy",
      title: t("Strategy"),
      content: [
        list("ol", [
          [
            t("Free the Aces and Twos early."),
            t(
              "Before your first move, find them all and see what covers them. Nothing goes home until they do.",
            ),
          ],
          [
            t("Keep cells open."),
            t(
              "Each card in a cell shortens every run that you can move. Know how a card will come out before you put it in.",
            ),
          ],
          [
            t("An empty column beats a cell."),
            t(
              "It holds a whole run, and doubles what you can move. Fill it with a high card that others can build on.",
            ),
          ],
          [
            t("Think in runs."),
            t(
              "A long run on a King is tidy for good. The same run on top of a buried 3 will have to move again.",
            ),
          ],
          [
            t("Don't rush the middle ranks home."),
            t(
              "A red 7 at home cannot hold a black 6. Keep the foundations within a rank or two of each other.",
            ),
          ],
          [
            t("Undo is part of the game."),
            t("Try a line, see where it ends, and take it back. In a race it costs only time."),
          ],
        ]),
      ],
    },
    {
      id: "variants",
      title: t("Variants"),
      content: [
        p(
          el("strong", {}, t("More or fewer cells.")),
          " ",
          t(
            "Play with any number from 0 to 8. With three, about 99 deals in 100 can still be won; with two, 79; with one, 20.",
          ),
        ),
        p(
          ...rich(
            "{game} builds columns by suit, not by alternating colours. It is much harder: about three deals in four can be won.",
            { game: el("strong", {}, t("Baker's Game")) },
          ),
          " ",
          el("a", { href: "play?variant=bakers" }, t("Play Baker's Game")),
        ),
        diagram(BAKERS),
        p(
          ...rich(
            "{game} also builds by suit, and has eight cells, four of them filled by the deal. Only a King may start an empty column, so empty columns do not lengthen a supermove.",
            { game: el("strong", {}, t("Eight Off")) },
          ),
          " ",
          el("a", { href: "play?variant=eight_off" }, t("Play Eight Off")),
        ),
        diagram(EIGHT_OFF),
      ],
    },
    {
      id: "hints",
      title: t("Hints and reviews"),
      content: [
        p(
          t(
            "In practice, Hint points out a move that leads to a win, and the menu answers “Can this still be won?”. A deal that you have had such help with sets no best time, and adds nothing to your streak. After you give up, the review finds the move that lost the game, if one did, and plays a win from just before it.",
          ),
        ),
      ],
    },
    {
      id: "racing",
      title: t("Racing"),
      content: [
        p(
          t(
            "Open a room and send friends its link. Everyone gets the same deal at the same moment, each on their own table, and sees how many cards the others have home. Those who finish are ranked by time, and the rest by cards home.",
          ),
        ),
      ],
    },
    {
      id: "controls",
      title: t("Controls"),
      content: [
        p(
          t(
            "One tap sends a card to the best place: home, then a column, then an empty column, then a cell. If you would rather say where, drag it, or choose “Select, then place” in the table's menu; a double tap then sends a card home. A long press or a right click shows a covered card. Everything can also be done by keyboard:",
          ),
        ),
        keyList(loadedGame()),
      ],
    },
    {
      id: "glossary",
      title: t("Glossary"),
      content: [
        glossary([
          [
            tc("glossary", "Deal"),
            t("One arrangement of the cards. Its number gives the same cards every time."),
          ],
          [tc("glossary", "Column"), t("One of the eight piles in which the cards are dealt.")],
          [tc("glossary", "Cell"), t("A place for one card. It is free while it is empty.")],
          [tc("glossary", "Foundation"), t("The pile on which a suit is built up from its Ace.")],
          [tc("glossary", "Home"), t("On a foundation.")],
          [
            tc("glossary", "Run"),
            t("Cards at the end of a column, each of which builds on the one before."),
          ],
          [
            tc("glossary", "Supermove"),
            t("A run moved in one go, where there is room to move it card by card."),
          ],
          [tc("glossary", "Autoplay"), t("The table sending home cards that nothing needs.")],
          [
            tc("glossary", "Stuck"),
            t("With no move left, or only moves that go round in a circle."),
          ],
        ]),
      ],
    },
    {
      id: "history",
      title: tc("of the game", "History"),
      content: [
        p(
          ...rich(
            "Paul Alfille made FreeCell out of Baker's Game, and programmed it for the PLATO computer system in 1978. Windows later brought it to millions of desks, with 32,000 numbered deals. All of them can be won but one, {deal}. The numbers here give the same cards.",
            { deal: el("a", { href: "./?deal=11982" }, t("deal {deal}", { deal: 11982 })) },
          ),
        ),
      ],
    },
  ],
});
