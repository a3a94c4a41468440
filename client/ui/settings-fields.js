import { t, tc } from "../i18n/index.js";
import { rulesOf } from "../rules/index.js";
import { el } from "./dom.js";
import { choice, field } from "./form.js";
import { formatSpan } from "./format.js";
import { dealField, difficultyChoice, rulesFields } from "./rules-fields.js";

/** @import { Difficulty, Settings } from "../net/protocol.js" */

const TIME_LIMITS = [60, 120, 180, 300, 600, 900, 1200, 1800, 3600, 7200];
const GRACES = [0, 30, 60, 120, 300, 600, 1800];
const COUNTDOWNS = [0, 3, 5, 10, 30, 60];
const SEATS = [1, 2, 4, 8, 12, 16, 24, 32, 64];
const ROUNDS = [1, 2, 3, 4, 5, 7, 10, 15, 20, 50];

/** @typedef {Omit<Settings, "ranking">} Choices The settings that the form offers. */

/**
 * Fields for all that a host chooses. `read` throws if the deal's number is not one.
 * @param {Choices} settings
 * @returns {{element: HTMLElement, read: () => Choices}}
 */
export function settingsFields(settings) {
  const rules = rulesFields(rulesOf(settings.variant, settings.cells));
  const deal = dealField(settings.deal, t("Random"));
  const timeLimit = amounts(TIME_LIMITS, settings.time_limit, formatSpan);
  const grace = amounts(GRACES, settings.grace, formatSpan);
  const countdown = amounts(COUNTDOWNS, settings.countdown, formatSpan);
  const seats = amounts(SEATS, settings.seats, String);
  const rounds = amounts(ROUNDS, settings.rounds, String);
  const difficulty = difficultyChoice(settings.difficulty);
  const name = el("input", {
    value: settings.name,
    placeholder: tc("room name", "None"),
    dir: "auto",
  });
  const [autoplay, undo, open, hints, listed] = [
    settings.autoplay,
    settings.undo,
    settings.boards === "open",
    settings.hints,
    settings.listed,
  ].map((checked) => el("input", { type: "checkbox", checked }));
  const element = el(
    "div",
    { class: "settings-fields" },
    // A dialog focuses its first field, and a text field would raise a phone's keyboard.
    field(t("Rounds"), rounds),
    field(t("Room name"), name),
    rules.elements,
    deal.element,
    field(t("Difficulty"), difficulty),
    field(t("Seats"), seats),
    field(t("Time limit"), timeLimit),
    field(t("After first finish"), grace),
    field(t("Countdown"), countdown),
    el(
      "div",
      { class: "settings-switches" },
      el("label", { class: "check" }, autoplay, t("Send safe cards home automatically")),
      el("label", { class: "check" }, undo, t("Allow undo and restart")),
      el("label", { class: "check" }, open, t("Let spectators see the boards")),
      el("label", { class: "check" }, hints, t("Allow hints (counts on no leaderboard)")),
      el("label", { class: "check" }, listed, t("List the room on the home page")),
    ),
  );
  /** @returns {Choices} */
  const read = () => ({
    ...settings,
    ...rules.read(),
    deal: deal.read(),
    autoplay: autoplay.checked,
    undo: undo.checked,
    seats: Number(seats.value),
    countdown: Number(countdown.value),
    time_limit: Number(timeLimit.value),
    grace: Number(grace.value),
    boards: open.checked ? "open" : "sealed",
    difficulty: /** @type {Difficulty | ""} */ (difficulty.value) || null,
    hints: hints.checked,
    rounds: Number(rounds.value),
    name: name.value.trim() || null,
    listed: listed.checked,
  });
  return { element, read };
}

/**
 * A choice of round amounts, and of the present one, which a program may have set to anything.
 * @param {number[]} usual
 * @param {number} chosen
 * @param {(amount: number) => string} words
 */
function amounts(usual, chosen, words) {
  const all = [...new Set([...usual, chosen])].sort((a, b) => a - b);
  return choice(
    all.map((amount) => [amount, words(amount)]),
    chosen,
  );
}
