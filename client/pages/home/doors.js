import { challengeFriends } from "../../challenges/making.js";
import { t } from "../../i18n/index.js";
import { enterQuickMatch } from "../../net/entering.js";
import { identity } from "../../net/identity.js";
import { el } from "../../ui/dom.js";
import { askingForm } from "../../ui/form.js";
import { askName } from "../../ui/name-dialog.js";
import { raceABot } from "./bots.js";

/** @import { GameChoice } from "../../games/catalogue.js" */

const QUICK_MATCH = {
  title: t("Quick match"),
  message: t("Race whoever else is looking for a game."),
  action: t("Find a race"),
};

/**
 * The ways into a race for someone with no friend at hand.
 * @param {HTMLInputElement} name The page's field. A name that it holds is not asked for again.
 * @param {() => GameChoice} game The one chosen on the page, which a bot will play too.
 */
export function doors(name, game) {
  const known = () => name.value.trim();
  const match = async () => (known() ? quickMatch(known()) : askName(QUICK_MATCH, quickMatch));
  return askingForm({ class: "home-doors", "aria-label": t("More races") }, match, (problem) => [
    el("button", {}, words(t("Quick match"), t("With strangers"))),
    el(
      "button",
      { type: "button", onclick: () => raceABot(known(), game()) },
      words(t("Race a bot"), t("Starts at once")),
    ),
    el("a", { class: "button", href: "daily" }, words(t("Daily deal"), t("One try a day"))),
    problem,
  ]);
}

/**
 * The way to race friends who are not there now.
 * @param {HTMLInputElement} name
 * @param {() => GameChoice} game
 */
export function challengeDoor(name, game) {
  const make = () => challengeFriends(name.value.trim(), game());
  const label = t("New challenge");
  return askingForm(
    { class: "home-doors home-challenge", "aria-label": label },
    make,
    (problem) => [
      el("button", {}, words(t("Challenge friends"), t("They play when it suits them"))),
      el("a", { class: "button", href: "challenge" }, words(t("Options"), t("Rounds and days"))),
      problem,
    ],
  );
}

/** @param {string} name */
async function quickMatch(name) {
  await identity.goBy(name);
  await enterQuickMatch();
}

/** @param {string} title @param {string} note */
function words(title, note) {
  return [el("span", {}, title), " ", el("small", {}, note)];
}
