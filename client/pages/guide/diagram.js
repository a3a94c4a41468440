import { t } from "../../i18n/index.js";
import { Board, COLUMNS, Game, rulesOf } from "../../rules/index.js";
import { Hand } from "../../table/hand.js";
import { PointerInput } from "../../table/pointer.js";
import { Table } from "../../table/table.js";
import { KEY_OF, describeMove, describePile } from "../../table/words.js";
import { el } from "../../ui/dom.js";

/** @import { Move } from "../../rules/index.js" */

const STEP_MS = 950;

/**
 * @typedef {object} Lesson
 * @property {string} caption
 * @property {string[]} columns Each column's cards, with spaces between.
 * @property {(string | null)[]} cells
 * @property {string} demonstration Moves in standard notation, with a count after a run's.
 * @property {number} depth The longest column to leave room for.
 * @property {number[]} [foundations]
 * @property {string} [variant]
 * @property {boolean} [autoplay]
 */

/** A few cards that can be played with, and that will play themselves on request. @param {Lesson} lesson */
export function diagram({
  caption,
  columns,
  cells,
  demonstration,
  depth,
  foundations,
  variant,
  autoplay = false,
}) {
  const opening = new Board(
    rulesOf(variant, cells.length),
    COLUMNS.map((_, index) => columns[index]?.match(/\S+/g) ?? []),
    cells,
    foundations,
  );
  const game = new Game(opening, { autoplay });
  const table = new Table();
  const note = el("p", { class: "diagram-note", role: "status" });
  let timer = 0;

  /** @param {string} words @param {string} [lead] */
  function show(words, lead) {
    const { board } = game;
    clearTimeout(timer);
    hand.release();
    table.show(board, lead);
    const piles = board.piles.filter((pile) => board.cardsIn(pile).length);
    table.setAttribute(
      "aria-label",
      piles.map((pile) => describePile(board, pile)).join(". ") || t("All home"),
    );
    note.textContent = words;
  }

  /** @param {Move} move */
  function play(move) {
    const before = game.board;
    game.apply({ type: "move", ...move });
    show(describeMove(before, move), before.cardsIn(move.from).at(-move.count));
  }

  function reset() {
    game.apply({ type: "restart" });
    show("");
  }

  /** @param {Move[]} moves */
  function demonstrate([move, ...rest], wait = STEP_MS) {
    if (!move) return;
    timer = setTimeout(() => {
      play(move);
      demonstrate(rest);
    }, wait);
  }

  function showMe() {
    const wait = game.moves ? STEP_MS : 0;
    reset();
    demonstrate(demonstration.split(" ").map(readMove), wait);
  }

  const hand = new Hand(table, { move: play, refuse: show, say() {} });
  new PointerInput(table, hand, { scrolls: true });
  table.depth = depth;
  table.setAttribute("role", "img");
  table.style.setProperty("--depth", `${depth + (cells.length > 4 ? 3.5 : 0)}`);
  show("");
  return el(
    "figure",
    { class: "diagram" },
    el("div", { class: "diagram-felt" }, table),
    el(
      "div",
      { class: "diagram-controls" },
      note,
      el("button", { onclick: reset }, t("Reset")),
      el("button", { onclick: showMe }, t("Show me")),
    ),
    el("figcaption", {}, caption),
  );
}

/** @param {string} written @returns {Move} */
function readMove([from, to, count = "1"]) {
  /** @param {string} key */
  const pile = (key) => [...KEY_OF].find(([, each]) => each === key)?.[0] ?? "";
  return { from: pile(from), to: pile(to), count: Number(count) };
}
