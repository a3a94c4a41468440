import { t, tn } from "../../i18n/index.js";
import { api } from "../../net/api.js";
import { enterSeated } from "../../net/entering.js";
import { errand } from "../../net/errand.js";
import { identity } from "../../net/identity.js";
import { openRoom, rankingByProgress } from "../../net/settings.js";
import { STRENGTHS } from "../../race/bots.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { askingForm, field, nameInput } from "../../ui/form.js";
import { USUAL_SETTINGS, withGame } from "../../ui/game-settings.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @import { GameChoice } from "../../games/catalogue.js" */

/** For a deal, from the weakest bot up, as docs/solver.md has them. @type {Record<string, number[]>} */
const USUAL_MINUTES = {
  freecell: [7, 4, 2],
  klondike_1: [5, 4, 2],
  klondike_3: [5, 3, 2],
  spider_1: [9, 5, 3],
  spider_2: [15, 10, 5],
  spider_4: [25, 17, 9],
};

/** Two experts, so that the lead is in doubt. */
const EXHIBITION = ["expert", "expert", "steady", "casual"];

/**
 * Asks for a name and a strength, and arrives in a race that is counting down.
 * @param {string} knownName
 * @param {GameChoice} game
 */
export function raceABot(knownName, game) {
  const minutes = USUAL_MINUTES[game.variant] ?? USUAL_MINUTES.freecell;
  const name = Object.assign(nameInput(), { value: knownName });
  const strengths = STRENGTHS.map(({ strength, title }, index) =>
    el(
      "label",
      { class: "check" },
      el("input", {
        type: "radio",
        name: "strength",
        value: strength,
        checked: strength === "steady",
      }),
      el("b", {}, title),
      el("span", { class: "soft" }, tn("About {n} minute", "About {n} minutes", minutes[index])),
    ),
  );

  async function race() {
    const strength = new FormData(form).get("strength");
    await identity.goBy(name.value);
    const { code } = await openRoom(withGame(USUAL_SETTINGS, game));
    const commands = [{ type: "join" }, { type: "add_bot", strength }, { type: "start" }];
    await errand(code, identity.token, commands);
    enterSeated(code);
  }

  // With the name known, a phone's keyboard would only cover the choice.
  const start = el(
    "button",
    { class: "primary", autofocus: knownName !== "" },
    t("Start the race"),
  );
  const form = askingForm({ class: "stack" }, race, (problem) => [
    field(t("Name"), name),
    el("fieldset", { class: "bot-strengths" }, el("legend", {}, t("Strength")), strengths),
    problem,
    start,
  ]);
  openDialog(t("Race a bot"), el("p", { class: "soft" }, rulesTitle(game)), form);
}

/** Sets some bots racing and goes to watch. Their host is made for this alone, and takes no seat. */
export async function watchBots() {
  const { token } = await api("POST", "players", { body: { name: "Starter", cookie: false } });
  const settings = { name: t("Bots’ race"), countdown: 3 };
  const { code } = await rankingByProgress((ranking) =>
    api("POST", "rooms", { body: { ...settings, ranking }, token }),
  );
  const bots = EXHIBITION.map((strength) => ({ type: "add_bot", strength }));
  const { hosting } = await errand(code, token, [...bots, { type: "start" }]);
  location.assign(`w/${hosting?.watch_key}`);
}
