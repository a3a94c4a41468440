import { t, tc, tn } from "../i18n/index.js";
import { smallTable } from "../table/table.js";
import { openDialog } from "../ui/dialog.js";
import { el, setText } from "../ui/dom.js";
import { sentences } from "../ui/format.js";
import { load } from "../ui/loading.js";
import { noteHelpWith } from "./helped-deals.js";
import { askReview, firstMoves, gameAfter, ownMoves } from "./line.js";
import { Transport } from "./transport.js";

/** @import { Line, Review } from "./line.js" */

const MOVE_MS = 900;

/**
 * Shows where a game was lost, and plays a win from just before.
 * @param {string} title
 * @param {Line} line
 * @param {(line: Line) => unknown} practise Called with the moves up to the position on show.
 */
export function openReview(title, line, practise) {
  const content = el("div", { class: "stack" });
  const dialog = openDialog(title, content);
  dialog.classList.add("review");
  load(content, { waiting: t("Looking for a win"), failed: t("No review just now") }, async () => {
    const review = await askReview(line);
    if (review.line.length) noteHelpWith(line);
    const [finding, more] = verdictWords(line, review);
    const verdict = el("p", { role: "status" }, el("strong", {}, finding), " ", more);
    return [verdict, ...(review.line.length ? winningLine(dialog, line, review, practise) : [])];
  });
  return dialog;
}

/**
 * Plays the solver's win of a whole deal.
 * @param {Line} opening A line with no moves.
 * @param {Review} review Of that line.
 * @param {(line: Line) => unknown} practise
 */
export function openSolversWin(opening, review, practise) {
  noteHelpWith(opening);
  const content = el("div", { class: "stack" });
  const dialog = openDialog(t("The solver’s win"), content);
  dialog.classList.add("review");
  content.append(...winningLine(dialog, opening, review, practise));
}

/** @param {Line} line @param {Review} review */
function verdictWords(line, { verdict, lost_at, winnable_after, line: win }) {
  if (verdict === "winnable") {
    if (!win.length) return [t("This game was won."), ""];
    const { length } = win.filter(({ auto }) => !auto);
    const way = tn("Here is a way, in {n} move.", "Here is a way, in {n} moves.", length);
    return [t("It could still be won."), way];
  }
  if (lost_at === 0) return [t("It could never be won."), t("No move was to blame.")];
  if (lost_at !== null) {
    const fatal = line.moves[firstMoves(line, lost_at - 1).length];
    const move = gameAfter(line, lost_at - 1).board.describeMove(fatal);
    return [
      t("Move {number} lost it:", { number: ownMoves(line, lost_at) }),
      sentences(move, t("Here is a win from just before.")),
    ];
  }
  const unsettled =
    verdict === "unknown"
      ? t("Whether it could still be won is unknown.")
      : t("It was lost by the end, but at which move is unknown.");
  if (winnable_after === null) return [unsettled, t("The search found no win in the time it had.")];
  if (!winnable_after) return [unsettled, t("Here is a win from the start.")];
  const number = ownMoves(line, winnable_after);
  return [unsettled, t("Here is a win from after move {number}.", { number })];
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {Line} line
 * @param {Review} review
 * @param {(line: Line) => unknown} practise
 */
function winningLine(dialog, line, { winnable_after, line: win }, practise) {
  const kept = winnable_after ?? 0;
  const game = gameAfter(line, kept);
  const boards = [game.board];
  for (const move of win) {
    game.apply({ type: "move", ...move });
    boards.push(game.board);
  }
  const playedAt = (/** @type {number} */ time) => Math.floor(time / MOVE_MS);
  const table = smallTable();
  const next = el("p", { class: "soft review-next", "aria-live": "polite" });
  const transport = new Transport({
    length: win.length * MOVE_MS,
    speed: 1,
    stops: () => boards.map((_, played) => played * MOVE_MS),
    reading: (time) => tc("replay", "{at} of {length}", { at: playedAt(time), length: win.length }),
    show(time) {
      const [board, move] = [boards[playedAt(time)], win[playedAt(time)]];
      table.show(board);
      if (move) table.pointOut(move);
      else table.mark("suggested", []);
      const coming = move && t("Next: {move}", { move: board.describeMove(move) });
      setText(next, coming ?? t("All {cards} cards are home.", { cards: board.home }));
    },
  });
  const takeOver = () => {
    const played = win.slice(0, playedAt(transport.time));
    dialog.close();
    practise({ ...line, moves: [...firstMoves(line, kept), ...played] });
  };
  dialog.addEventListener("keydown", (event) => transport.obey(event));
  return [
    table,
    next,
    transport.element,
    el("button", { onclick: takeOver }, t("Practise from here")),
  ];
}
