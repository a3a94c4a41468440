import { challengeFriends } from "../../challenges/making.js";
import { gameChoice } from "../../games/catalogue.js";
import { t } from "../../i18n/index.js";
import { enterQuickMatch } from "../../net/entering.js";
import { identity } from "../../net/identity.js";
import { isSwitchedOff } from "../../net/switches.js";
import { STREAK_WORDS, playStreak } from "../../streaks/playing.js";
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
 * The way to race friends who are not there now.
 * @param {HTMLInputElement} name The page's field. A name that it holds is not asked for again.
 * @param {() => GameChoice} game The one chosen on the page.
 */
export function challengeDoor(name, game) {
  const make = () => challengeFriends(name.value.trim(), game());
  return askingForm({ class: "home-door", "aria-label": t("New challenge") }, make, (problem) => [
    el("button", {}, doorWords(t("Challenge friends"), t("They play when it suits them"))),
    el("a", { class: "button home-aside", href: "challenge" }, t("Options")),
    problem,
  ]);
}

/**
 * The ways to play alone: practice, and beside it the streak that the server keeps.
 * @param {HTMLInputElement} name
 * @param {() => GameChoice} game
 */
export function aloneDoor(name, game) {
  const practice = el("a", { class: "button" }, doorWords(t("Play alone"), t("No name needed")));
  const streak = () => withName(name, STREAK_WORDS, () => playStreak(game()));
  const element = askingForm({ class: "home-door" }, streak, (problem) => [
    practice,
    el("button", { class: "home-aside" }, STREAK_WORDS.title),
    problem,
  ]);

  /** Points the link at the game that is now chosen. */
  function follow() {
    const { variant, cells } = game();
    const usual = variant === gameChoice().variant && cells === gameChoice().cells;
    // Left to itself, practice goes on with whatever was being played.
    practice.href = usual ? "play" : `play?variant=${variant}&cells=${cells}`;
  }

  return { element, follow };
}

/**
 * The ways into a race for someone with no friend at hand.
 * @param {HTMLInputElement} name
 * @param {() => GameChoice} game
 */
export function otherDoors(name, game) {
  const match = () => withName(name, QUICK_MATCH, enterQuickMatch);
  const off = isSwitchedOff("quick-match");
  return askingForm(
    { class: `home-doors ${off ? "two" : ""}`, "aria-label": t("More races") },
    match,
    (problem) => [
      !off && el("button", {}, doorWords(t("Quick match"), t("With strangers"))),
      el(
        "button",
        { type: "button", onclick: () => raceABot(name.value.trim(), game()) },
        doorWords(t("Race a bot"), t("Starts at once")),
      ),
      el("a", { class: "button", href: "daily" }, doorWords(t("Daily deal"), t("One try a day"))),
      problem,
    ],
  );
}

/** @param {string} title @param {string} note */
export function doorWords(title, note) {
  return [el("span", {}, title), " ", el("small", {}, note)];
}

/**
 * Goes on under the name in the field, asking for one if it is empty.
 * @param {HTMLInputElement} field
 * @param {Parameters<typeof askName>[0]} asking
 * @param {() => Promise<unknown>} goOn
 */
async function withName(field, asking, goOn) {
  const use = (/** @type {string} */ name) => identity.goBy(name).then(goOn);
  const known = field.value.trim();
  await (known ? use(known) : askName(asking, use));
}
