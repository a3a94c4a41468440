import { variantOf } from "../games/catalogue.js";
import { t, tn } from "../i18n/index.js";
import { isSwitchedOff } from "../net/switches.js";
import { el } from "./dom.js";
import { amounts, choice, field } from "./form.js";
import { formatSpan } from "./format.js";
import { withGame } from "./game-settings.js";
import { dealField, difficultyChoice, rulesFields } from "./rules-fields.js";

/** @import { GameChoice } from "../games/catalogue.js" */
/** @import { Difficulty } from "../net/protocol.js" */
/** @import { Choices } from "./game-settings.js" */

const TIME_LIMITS = [60, 120, 180, 300, 600, 900, 1200, 1800, 2400, 3600, 7200];
const GRACES = [0, 30, 60, 120, 240, 300, 480, 600, 1200, 1800, 2400];
const COUNTDOWNS = [0, 3, 5, 10, 30, 60];
const SEATS = [1, 2, 4, 8, 12, 16, 24, 32, 64];
const ROUNDS = [1, 2, 3, 4, 5, 7, 10, 15, 20, 50];
const KNOCKOUT = "knockout";
/** A knockout has no teams, so they are one choice. @type {[string | number, string][]} */
const FORMS = [
  [0, t("Individual")],
  [KNOCKOUT, t("Knockout")],
  [2, tn("{n} team", "{n} teams", 2)],
  [3, tn("{n} team", "{n} teams", 3)],
  [4, tn("{n} team", "{n} teams", 4)],
];

/**
 * Fields for all that a host chooses. `read` throws if the deal's number is not one.
 * @param {Choices} settings
 * @param {(game: GameChoice) => void} [gameChanged]
 * @returns {{picker: HTMLElement, element: HTMLElement, read: () => Choices}} The `picker` of
 *   games is not in the `element`.
 */
export function settingsFields(settings, gameChanged) {
  let game = { variant: settings.variant, cells: settings.cells };
  const rules = rulesFields(settings, follow);
  const deal = dealField(settings.deal, t("Random"));
  const timeLimit = timeLimitChoice(settings.time_limit);
  const grace = amounts(GRACES, settings.grace, formatSpan);
  const countdown = amounts(COUNTDOWNS, settings.countdown, formatSpan);
  const seats = amounts(SEATS, settings.seats, String);
  const rounds = amounts(ROUNDS, settings.rounds, String);
  const length = field(t("Rounds"), rounds);
  const form = choice(FORMS, settings.knockout ? KNOCKOUT : settings.teams);
  const followForm = () => (length.hidden = form.value === KNOCKOUT);
  form.addEventListener("change", followForm);
  followForm();
  const difficulty = difficultyChoice(settings.difficulty);
  const grade = field(t("Difficulty"), difficulty);
  const name = el("input", {
    value: settings.name,
    placeholder: t("A name makes it a club"),
    dir: "auto",
  });
  const [autoplay, undo, open, hints, listed] = [
    settings.autoplay,
    settings.undo,
    settings.boards === "open",
    settings.hints,
    settings.listed,
  ].map((checked) => el("input", { type: "checkbox", checked }));
  const safeCards = el(
    "label",
    { class: "check" },
    autoplay,
    t("Send safe cards home automatically"),
  );
  const element = el(
    "div",
    { class: "settings-fields" },
    // A dialog focuses its first field, and a text field would raise a phone's keyboard.
    field(t("Format"), form),
    length,
    field(t("Room name"), name),
    rules.details,
    deal.element,
    grade,
    field(t("Seats"), seats),
    field(t("Time limit"), timeLimit),
    field(t("After first finish"), grace),
    field(t("Countdown"), countdown),
    el(
      "div",
      { class: "settings-switches" },
      safeCards,
      el("label", { class: "check" }, undo, t("Allow undo and restart")),
      el("label", { class: "check" }, open, t("Let spectators see the boards")),
      el("label", { class: "check" }, hints, t("Allow hints (counts on no leaderboard)")),
      el(
        "label",
        { class: "check", hidden: isSwitchedOff("listing") },
        listed,
        t("List the room on the home page"),
      ),
    ),
  );
  hideWhatTheGameLacks();

  function hideWhatTheGameLacks() {
    const { graded, autoplays } = variantOf(game.variant);
    [grade.hidden, safeCards.hidden] = [!graded, !autoplays];
  }

  /** @param {GameChoice} chosen */
  function follow(chosen) {
    const suited = withGame(readAllButDeal(), chosen);
    game = chosen;
    timeLimit.value = `${suited.time_limit}`;
    grace.value = `${suited.grace}`;
    difficulty.value = suited.difficulty ?? "";
    open.checked = suited.boards === "open";
    hideWhatTheGameLacks();
    gameChanged?.(game);
  }

  /** @returns {Choices} */
  const readAllButDeal = () => ({
    ...settings,
    ...game,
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
    knockout: form.value === KNOCKOUT,
    teams: /** @type {Choices["teams"]} */ (Number(form.value) || 0),
    name: name.value.trim() || null,
    listed: listed.checked && !isSwitchedOff("listing"),
  });
  const read = () => ({ ...readAllButDeal(), deal: deal.read(game.variant) });
  return { picker: rules.picker, element, read };
}

/** @param {number} seconds */
export function timeLimitChoice(seconds) {
  return amounts(TIME_LIMITS, seconds, formatSpan);
}
