import { rulesOf } from "../../rules/index.js";
import { closingButton, dialogActions, openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { askingForm, field } from "../../ui/form.js";
import { formatTime, plural } from "../../ui/format.js";
import { dealField, difficultyChoice, rulesFields } from "../../ui/rules-fields.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { raceAddressOf } from "./address.js";
import { difficulty } from "./drawing.js";
import { tallyOf } from "./records.js";

/** @import { Attempt, RulesChoice } from "./attempt.js" */

/**
 * Asks for rules and a deal's number, which is null if left blank. The difficulty is kept for later draws.
 * @param {RulesChoice} current
 * @param {(rules: RulesChoice, deal: number | null) => unknown} chosen
 */
export function askForDeal(current, chosen) {
  const rules = rulesFields(rulesOf(current.variant, current.cells));
  const deal = dealField(null, "Random");
  const grade = difficultyChoice(difficulty.read());
  deal.element.addEventListener("input", ({ target }) => {
    grade.disabled = /** @type {HTMLInputElement} */ (target).value.trim() !== "";
  });
  const submit = async () => {
    const number = deal.read();
    difficulty.write(grade.value || null);
    dialog.close();
    chosen(rules.read(), number);
  };
  const form = askingForm({ class: "stack" }, submit, (problem) => [
    el("div", { class: "rules-choice" }, deal.element, field("Difficulty", grade), rules.elements),
    problem,
    dialogActions(el("button", { class: "primary" }, "Deal")),
  ]);
  const dialog = openDialog("Choose a deal", form);
}

/** @param {RulesChoice} rules */
export function showStatistics(rules) {
  openDialog(
    "Statistics",
    el("p", { class: "soft" }, `${rulesTitle(rules)}, in this browser.`),
    tally(rules),
  );
}

/**
 * How an attempt ended, and what to do next.
 * @param {Attempt} attempt
 * @param {{bestTime: boolean, again: () => unknown, next: () => unknown, review: () => unknown}} options
 */
export function showOutcome(
  { game, start, elapsedMs, helped, counts },
  { bestTime, again, next, review },
) {
  const summary = game.won
    ? `${formatTime(elapsedMs)} and ${plural(game.moves, "move")}.`
    : `${plural(game.home, "card")} of 52 went home.`;
  const dialog = openDialog(
    game.won ? "You won" : "You gave up",
    el("p", {}, summary, bestTime && el("strong", {}, " Your best time yet.")),
    !counts && el("p", { class: "soft" }, "A pasted board is not counted in your statistics."),
    counts &&
      game.won &&
      helped &&
      el(
        "p",
        { class: "soft" },
        "A deal that you have had help with sets no best time, and adds nothing to your streak.",
      ),
    !game.won && el("button", { onclick: review }, "Review this game"),
    tally(start.rules),
    start.deal !== null && el("a", { href: raceAddressOf(start) }, "Race friends on this deal"),
    dialogActions(
      closingButton(game.won ? "Play it again" : "Try again", again),
      closingButton("New deal", next, { class: "primary", autofocus: true }),
    ),
  );
  dialog.classList.toggle("over-celebration", game.won);
  return dialog;
}

/** @param {RulesChoice} rules */
function tally(rules) {
  const { played, won, streak, longestStreak, bestMs, fewestMoves } = tallyOf(rules);
  const figures = {
    Played: played,
    Won: played ? `${won} (${Math.round((100 * won) / played)}%)` : 0,
    "Best time": bestMs ? formatTime(bestMs) : "–",
    Streak: streak,
    "Longest streak": longestStreak,
    "Fewest moves": fewestMoves || "–",
  };
  return el(
    "dl",
    { class: "tally figures" },
    Object.entries(figures).map(([name, value]) =>
      el("div", {}, el("dt", {}, name), el("dd", {}, value)),
    ),
  );
}
