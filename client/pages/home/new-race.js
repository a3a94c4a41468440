import { t } from "../../i18n/index.js";
import { enterSeated } from "../../net/entering.js";
import { identity } from "../../net/identity.js";
import { openRoom } from "../../net/settings.js";
import { el } from "../../ui/dom.js";
import { askingForm, fieldWithButton } from "../../ui/form.js";
import { USUAL_SETTINGS, withGame } from "../../ui/game-settings.js";
import { dealIn, rulesIn } from "../../ui/rules-fields.js";
import { settingsFields } from "../../ui/settings-fields.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @import { GameChoice } from "../../games/catalogue.js" */
/** @import { Choices } from "../../ui/game-settings.js" */

/**
 * The form that opens a room and seats its maker.
 * @param {HTMLInputElement} name
 * @param {URLSearchParams} asked May name a deal to race on, as `race`, `variant` and `cells`.
 * @param {(game: GameChoice) => void} gameChosen Hears of the first game, and of each change.
 */
export function newRace(name, asked, gameChosen) {
  let [settings, complaint] = [USUAL_SETTINGS, ""];
  try {
    const game = rulesIn(asked);
    settings = { ...withGame(settings, game), deal: dealIn(asked.get("race") ?? "", game.variant) };
  } catch (error) {
    complaint = /** @type {Error} */ (error).message;
  }
  const fields = settingsFields(settings, (game) => {
    gist.textContent = gistOf({ ...settings, ...game });
    gameChosen(game);
  });
  gameChosen({ variant: settings.variant, cells: settings.cells });
  const gist = el("span", { class: "soft" }, gistOf(settings));
  fields.element.addEventListener("input", () => gist.remove());

  async function open() {
    const body = fields.read();
    await identity.goBy(name.value);
    const { code } = await openRoom(body);
    enterSeated(code);
  }

  return askingForm({ class: "panel new-race", "aria-label": t("New race") }, open, (problem) => {
    problem.textContent = complaint;
    return [
      fields.picker,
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
