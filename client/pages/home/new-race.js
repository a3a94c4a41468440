import { t } from "../../i18n/index.js";
import { enterSeated } from "../../net/entering.js";
import { identity } from "../../net/identity.js";
import { el } from "../../ui/dom.js";
import { askingForm, fieldWithButton } from "../../ui/form.js";
import { dealIn, rulesIn } from "../../ui/rules-fields.js";
import { settingsFields } from "../../ui/settings-fields.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @import { Choices } from "../../ui/settings-fields.js" */

/** The server's defaults, as the form first shows them. @type {Choices} */
const USUAL = {
  variant: "freecell",
  cells: 4,
  deal: null,
  autoplay: true,
  undo: true,
  seats: 12,
  countdown: 5,
  time_limit: 900,
  grace: 300,
  boards: "open",
  difficulty: null,
  hints: false,
  rounds: 1,
  name: null,
  listed: false,
};

/**
 * The form that opens a room and seats its maker.
 * @param {HTMLInputElement} name
 * @param {URLSearchParams} asked May name a deal to race on, as `race`, `variant` and `cells`.
 */
export function newRace(name, asked) {
  let [settings, complaint] = [USUAL, ""];
  try {
    settings = { ...USUAL, ...rulesIn(asked), deal: dealIn(asked.get("race") ?? "") };
  } catch (error) {
    complaint = /** @type {Error} */ (error).message;
  }
  const fields = settingsFields(settings);
  const gist = el("span", { class: "soft" }, gistOf(settings));
  fields.element.addEventListener("input", () => gist.remove());

  async function open() {
    const body = fields.read();
    await identity.goBy(name.value);
    const { code } = await identity.ask("POST", "rooms", body);
    enterSeated(code);
  }

  return askingForm({ class: "panel new-race", "aria-label": t("New race") }, open, (problem) => {
    problem.textContent = complaint;
    return [
      fieldWithButton(t("Your name"), name, el("button", { class: "primary" }, t("Race friends"))),
      problem,
      el("details", {}, el("summary", {}, t("Settings"), gist), fields.element),
    ];
  });
}

/** @param {Choices} settings */
function gistOf(settings) {
  const [game, deal] = [rulesTitle(settings), settings.deal];
  return deal ? t("{game}, deal {deal}", { game, deal }) : t("{game}, random deal", { game });
}
