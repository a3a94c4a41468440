import { loadedGame } from "../../games/index.js";
import { isColumn } from "../../games/piles.js";
import { t } from "../../i18n/index.js";
import { moveIn } from "../../replay/handover.js";
import { Hand } from "../../table/hand.js";
import { PointerInput } from "../../table/pointer.js";
import { Table } from "../../table/table.js";
import { el } from "../../ui/dom.js";

/** @import { CardId, Move, Pile } from "../../games/index.js" */

const STEP_MS = 950;

/**
 * @typedef {object} Lesson
 * @property {string} caption
 * @property {Record<Pile, string>} piles As a game's `arrange` takes them.
 * @property {string} demonstration Moves as a practice link has them, with spaces between.
 * @property {number} depth The longest column to leave room for.
 * @property {string} [variant] Its game must be loaded.
 * @property {boolean} [autoplay]
 */

/** A few cards that can be played with, and that will play themselves on request. @param {Lesson} lesson */
export function diagram({ caption, piles, demonstration, depth, variant, autoplay = false }) {
  const type = loadedGame(variant);
  const game = type.arrange(piles, { autoplay });
  const table = new Table();
  const note = el("p", { class: "diagram-note", role: "status" });
  let timer = 0;

  /** @param {string} words @param {CardId} [lead] */
  function show(words, lead) {
    const { board } = game;
    clearTimeout(timer);
    hand.release();
    table.show(board, lead);
    const filled = [...type.keys.keys()].filter((pile) => board.cardsIn(pile).length);
    const described = filled.map((pile) => board.describePile(pile)).join(". ");
    table.setAttribute("aria-label", described || t("All home"));
    note.textContent = words;
  }

  /** @param {Move} move */
  function play(move) {
    const before = game.board;
    game.apply({ type: "move", ...move });
    show(before.describeMove(move), before.cardsIn(move.from).at(-move.count));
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
    demonstrate(demonstration.split(" ").map(moveIn), wait);
  }

  const hand = new Hand(table, { move: play, refuse: show, say() {} });
  new PointerInput(table, hand, { scrolls: true });
  table.depth = depth;
  table.setAttribute("role", "img");
  table.style.setProperty("--depth", `${depth + (type.cells > 4 ? 3.5 : 0)}`);
  table.style.setProperty(
    "--columns",
    `${game.board.stacks.filter(({ pile }) => isColumn(pile)).length}`,
  );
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
