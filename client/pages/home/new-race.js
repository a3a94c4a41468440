import { t } from "../../i18n/index.js";
import { enterSeated } from "../../net/entering.js";
import { identity } from "../../net/identity.js";
import { openRoom } from "../../net/settings.js";
import { el } from "../../ui/dom.js";
import { askingForm, field } from "../../ui/form.js";
import { USUAL_SETTINGS, withGame } from "../../ui/game-settings.js";
import { dealIn, rulesIn } from "../../ui/rules-fields.js";
import { settingsFields } from "../../ui/settings-fields.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { doorWords } from "./doors.js";

/** @import { GameChoice } from "../../games/catalogue.js" */
/** @import { Choices } from "../../ui/game-settings.js" */

const NOW = t("Right now, all together");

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
  const words = doorWords(t("Race friends"), gistOf(settings, asked.has("variant")));
  const gist = /** @type {HTMLElement} */ (words.at(-1));
  const fields = settingsFields(settings, (game) => {
    gist.textContent = gistOf({ ...settings, ...game });
    gameChosen(game);
  });
  gameChosen({ variant: settings.variant, cells: settings.cells });
  fields.element.addEventListener("input", () => (gist.textContent = NOW));

  async function open() {
    const body = fields.read();
    await identity.goBy(name.value);
    const { code } = await openRoom(body);
    enterSeated(code);
  }

  return askingForm({ class: "new-race", "aria-label": t("New race") }, open, (problem) => {
    problem.textContent = complaint;
    return [
      fields.picker,
      field(t("Your name"), name),
      el(
        "div",
        { class: "home-door" },
        el("button", { class: "primary" }, words),
        problem,
        el("details", {}, el("summary", { class: "home-aside" }, t("Settings")), fields.element),
      ),
    ];
  });
}

/**
 * @param {Choices} settings
 * @param {boolean} [linked] Whether a link chose the rules, which the picker may not show.
 */
function gistOf(settings, linked) {
  const [game, deal] = [rulesTitle(settings), settings.deal];
  return deal ? t("{game}, deal {deal}", { game, deal }) : linked ? game : NOW;
}
