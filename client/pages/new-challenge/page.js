import { USUAL_TERMS, daysFromNow, makeChallenge } from "../../challenges/making.js";
import { gameChoice, variantOf } from "../../games/catalogue.js";
import { t, tc } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { el } from "../../ui/dom.js";
import { askingForm, choice, field, fieldWithButton, nameInput } from "../../ui/form.js";
import { formatNumber } from "../../ui/format.js";
import { clocksFor } from "../../ui/game-settings.js";
import { siteHeader } from "../../ui/header.js";
import { difficultyChoice, rulesFields, rulesIn } from "../../ui/rules-fields.js";
import { timeLimitChoice } from "../../ui/settings-fields.js";

/** @import { GameChoice } from "../../games/catalogue.js" */
/** @import { Difficulty } from "../../net/protocol.js" */

const MAX_ROUNDS = 10;
const DAYS = [1, 2, 3, 7, 14, 30];

const name = nameInput();
const rules = rulesFields(askedGame(), follow);
const rounds = choice(
  Array.from({ length: MAX_ROUNDS }, (_, index) => [index + 1, `${index + 1}`]),
  USUAL_TERMS.rounds,
);
/** @type {[number, string][]} */
const spans = DAYS.map((count) => [
  count,
  formatNumber(count, { style: "unit", unit: "day", unitDisplay: "long" }),
]);
const days = choice([...spans, ["", t("Until…")]], USUAL_TERMS.days);
const moment = el("input", { type: "datetime-local" });
const closing = field(t("Closing time"), moment);
const title = el("input", { placeholder: tc("room name", "None"), dir: "auto" });
const timeLimit = timeLimitChoice(clocksFor(rules.read().variant, "usual").time_limit);
const difficulty = difficultyChoice(null);
const grade = field(t("Difficulty"), difficulty);
const undo = el("input", { type: "checkbox", checked: true });

closing.classList.add("closing-time");
days.addEventListener("change", offerMoment);
offerMoment();
follow(rules.read());
// If this fails the field stays empty, and the button reports what is wrong.
identity.load().then(
  () => (name.defaultValue = identity.player?.name ?? ""),
  () => {},
);
document.body.append(
  siteHeader(),
  el(
    "main",
    { class: "page narrow stack new-challenge" },
    el("h1", {}, t("Challenge friends")),
    el("p", {}, t("Everyone plays the same secret deals, whenever it suits them.")),
    askingForm({ class: "panel stack", "aria-label": t("New challenge") }, make, (problem) => [
      rules.picker,
      el(
        "div",
        { class: "settings-fields" },
        field(t("Rounds"), rounds),
        field(t("Open for"), days),
        closing,
      ),
      fieldWithButton(
        t("Your name"),
        name,
        el("button", { class: "primary" }, t("Make the challenge")),
      ),
      problem,
      el(
        "details",
        {},
        el("summary", {}, t("Settings")),
        el(
          "div",
          { class: "settings-fields" },
          field(t("Title"), title),
          field(t("Time limit"), timeLimit),
          rules.details,
          grade,
          el(
            "div",
            { class: "settings-switches" },
            el("label", { class: "check" }, undo, t("Allow undo and restart")),
          ),
        ),
      ),
    ]),
  ),
);

/** A game that does not exist is passed over, since the form shows what it will make. */
function askedGame() {
  try {
    return rulesIn(new URLSearchParams(location.search));
  } catch {
    return gameChoice();
  }
}

/** @param {GameChoice} game */
function follow({ variant }) {
  timeLimit.value = `${clocksFor(variant, "usual").time_limit}`;
  grade.hidden = !variantOf(variant).graded;
  if (grade.hidden) difficulty.value = "";
}

function offerMoment() {
  moment.required = !days.value;
  closing.hidden = !moment.required;
}

function make() {
  return makeChallenge(name.value, {
    ...rules.read(),
    rounds: Number(rounds.value),
    // A date and time with no zone is read as the device's own.
    closes_at: days.value ? daysFromNow(Number(days.value)) : new Date(moment.value).getTime(),
    name: title.value.trim() || null,
    time_limit: Number(timeLimit.value),
    difficulty: /** @type {Difficulty | ""} */ (difficulty.value) || null,
    undo: undo.checked,
  });
}
