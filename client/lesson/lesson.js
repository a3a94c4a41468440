import { FreeCellGame } from "../games/freecell.js";
import { t, tc } from "../i18n/index.js";
import { isCell } from "../rules/index.js";
import { afterPaint } from "../table/motion.js";
import { Play } from "../table/play.js";
import { el, setText } from "../ui/dom.js";
import { OPENING, STEPS } from "./steps.js";

/** @import { Move } from "../rules/index.js" */

/** The lesson's longest column, so that its cards can be larger than a deal's. */
const DEPTH = 15;

/**
 * Plays the first lesson on a table that covers the page. It is a modal dialog, so the page carries
 * on behind it, and Escape leaves it.
 */
export function openLesson() {
  const game = new FreeCellGame(OPENING, { autoplay: false });
  const play = new Play();
  const [rule, task] = [el("strong"), el("span")];
  const words = el("p", { class: "lesson-words", tabindex: -1, autofocus: true }, rule, " ", task);
  const keys = el("p", { class: "lesson-keys" });
  const leave = el("button", { onclick: () => dialog.close() }, t("Leave the lesson"));
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "lesson", "aria-label": t("First lesson"), onclose: () => dialog.remove() },
    play,
  );

  /** The move that is asked for. The King may have gone to any cell. @returns {Move} */
  function wanted() {
    const { move } = STEPS[game.moves];
    const parked = game.turns.find((turn) => isCell(turn.move.to))?.move.to;
    return parked && isCell(move.from) ? { ...move, from: parked } : move;
  }

  /** @param {Move} move */
  function objection({ from, to, count }) {
    const asked = wanted();
    const there = to === asked.to || (isCell(to) && isCell(asked.to));
    return there && from === asked.from && count === asked.count ? null : STEPS[game.moves].task;
  }

  function pointOut() {
    if (!game.won) play.pointOut(wanted());
  }

  function showStep() {
    const step = STEPS[game.moves];
    // Autoplay waits for the last move, and then finishes the game.
    game.autoplay = step === STEPS.at(-1);
    play.label = t("First lesson: step {step} of {steps}", {
      step: game.moves + 1,
      steps: STEPS.length,
    });
    setText(rule, step.rule);
    setText(task, step.task);
    setText(keys, step.keys);
    pointOut();
  }

  function showWin() {
    play.label = t("First lesson");
    setText(rule, t("You won, and you know every rule."));
    setText(task, t("Cards go home by themselves once nothing else needs them."));
    setText(keys, "");
    setText(leave, tc("a lesson", "Finish"));
    leave.classList.add("primary");
    leave.focus();
  }

  play.rivals.hidden = true;
  play.table.depth = DEPTH;
  play.objection = objection;
  play.table.addEventListener("drawn", () => queueMicrotask(pointOut));
  play.addEventListener("action", () => {
    if (game.won) showWin();
    else showStep();
    // After the news of the move itself.
    const next = words.textContent;
    afterPaint(() => play.announce(next));
  });
  document.body.append(dialog);
  play.append(el("div", { class: "lesson-coach" }, words, keys, leave));
  play.load(game, { undo: false });
  showStep();
  dialog.showModal();
  return dialog;
}
