import { variantOf } from "../../games/catalogue.js";
import { t, tc, tn } from "../../i18n/index.js";
import { summaryOf } from "../../lesson/summaries.js";
import { closingButton, dialogActions, openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { askingForm, field } from "../../ui/form.js";
import { formatNumber, formatTime } from "../../ui/format.js";
import { dealField, difficultyChoice, rulesFields } from "../../ui/rules-fields.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { raceAddressOf } from "./address.js";
import { difficulty } from "./drawing.js";
import { tallyOf } from "./records.js";

/** @import { Attempt, RulesChoice } from "./attempt.js" */

/**
 * Asks which game to deal, and sums up the rules of each.
 * @param {RulesChoice} current
 * @param {(rules: RulesChoice) => unknown} chosen
 */
export function askForGame(current, chosen) {
  const summary = el("ul", { class: "game-summary soft" });
  /** @param {RulesChoice} game */
  const sumUp = (game) =>
    summary.replaceChildren(...summaryOf(game).map((rule) => el("li", {}, rule)));
  const rules = rulesFields(current, sumUp);
  sumUp(current);
  const dialog = openDialog(
    t("Choose a game"),
    el("div", { class: "rules-choice" }, rules.elements),
    summary,
    dialogActions(
      closingButton(tc("verb", "Deal"), () => chosen(rules.read()), { class: "primary" }),
    ),
  );
  dialog.classList.add("game-choice");
}

/**
 * Asks for rules and a deal's number, which is null if left blank. The difficulty is kept for later draws.
 * @param {RulesChoice} current
 * @param {(rules: RulesChoice, deal: number | null) => unknown} chosen
 */
export function askForDeal(current, chosen) {
  const deal = dealField(null, t("Random"));
  const grade = difficultyChoice(difficulty.read());
  const gradeField = field(t("Difficulty"), grade);
  /** @param {RulesChoice} game */
  const suit = ({ variant }) => (gradeField.hidden = !variantOf(variant).graded);
  const rules = rulesFields(current, suit);
  suit(current);
  deal.element.addEventListener("input", ({ target }) => {
    grade.disabled = /** @type {HTMLInputElement} */ (target).value.trim() !== "";
  });
  const submit = async () => {
    const number = deal.read(rules.read().variant);
    difficulty.write(grade.value || null);
    dialog.close();
    chosen(rules.read(), number);
  };
  const form = askingForm({ class: "stack" }, submit, (problem) => [
    el("div", { class: "rules-choice" }, rules.elements, deal.element, gradeField),
    problem,
    dialogActions(el("button", { class: "primary" }, tc("verb", "Deal"))),
  ]);
  const dialog = openDialog(t("Choose a deal"), form);
  dialog.classList.add("game-choice");
}

/** @param {RulesChoice} rules */
export function showStatistics(rules) {
  openDialog(
    t("Statistics"),
    el("p", { class: "soft" }, t("{game}, in this browser.", { game: rulesTitle(rules) })),
    tally(rules),
  );
}

/**
 * How an attempt ended, and what to do next.
 * @param {Attempt} attempt
 * @param {{bestTime: boolean} & Record<"again" | "next" | "review" | "learn" | "streak", () => unknown>} options
 */
export function showOutcome(
  { game, start, elapsedMs, helped, counts },
  { bestTime, again, next, review, learn, streak },
) {
  const summary = game.won
    ? tn("{time} and {n} move.", "{time} and {n} moves.", game.moves, {
        time: formatTime(elapsedMs),
      })
    : tn("{n} card of {all} went home.", "{n} cards of {all} went home.", game.home, {
        all: game.type.variant.cards,
      });
  const dialog = openDialog(
    game.won ? t("You won") : t("You gave up"),
    el("p", {}, summary),
    bestTime && el("p", { class: "ribbon" }, t("Your best time yet.")),
    !counts && el("p", { class: "soft" }, t("A pasted board is not counted in your statistics.")),
    counts &&
      game.won &&
      helped &&
      el(
        "p",
        { class: "soft" },
        t("A deal that you have had help with sets no best time, and adds nothing to your streak."),
      ),
    !game.won && el("button", { onclick: review }, t("Review this game")),
    el("button", { onclick: learn }, t("Learn from it")),
    game.won && el("button", { onclick: streak }, t("Play for a ranked solo streak")),
    tally(start.rules),
    start.deal !== null && el("a", { href: raceAddressOf(start) }, t("Race friends on this deal")),
    dialogActions(
      closingButton(game.won ? t("Play it again") : t("Try again"), again),
      closingButton(t("New deal"), next, { class: "primary", autofocus: true }),
    ),
  );
  dialog.classList.toggle("over-celebration", game.won);
  return dialog;
}

/** @param {RulesChoice} rules */
function tally(rules) {
  const { played, won, streak, longestStreak, bestMs, fewestMoves } = tallyOf(rules);
  const share = formatNumber(won / played, { style: "percent" });
  const figures = [
    [tc("games", "Played"), formatNumber(played)],
    [tc("games", "Won"), played ? `${formatNumber(won)} (${share})` : 0],
    [t("Best time"), bestMs ? formatTime(bestMs) : "–"],
    [t("Streak"), formatNumber(streak)],
    [t("Longest streak"), formatNumber(longestStreak)],
    [t("Fewest moves"), fewestMoves ? formatNumber(fewestMoves) : "–"],
  ];
  return el(
    "dl",
    { class: "tally figures" },
    figures.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );
}
