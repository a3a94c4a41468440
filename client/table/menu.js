import { t, tc } from "../i18n/index.js";
import { chooseLanguage, globe } from "../i18n/switch.js";
import { closingButton, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { choice } from "../ui/form.js";
import { LOCAL_LETTERS } from "./artwork/pack.js";
import { reducedMotion } from "./motion.js";
import { prefer, preferences } from "./preferences.js";

/** @import { Preferences } from "./preferences.js" */

/**
 * A labelled checkbox, for the menu's settings.
 * @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change
 */
export function setting(label, checked, change) {
  const input = el("input", { type: "checkbox", checked });
  input.addEventListener("change", () => change(input.checked));
  return el("label", { class: "check" }, input, label);
}

/** The table's menu: what the page has added, then the player's preferences. */
export class Menu {
  /** @type {HTMLElement[]} */
  settings = [];
  /** @type {HTMLElement[]} */
  #items = [];

  /** @param {{label: string, run: () => unknown}} item */
  add({ label, run }) {
    const button = closingButton(label, run);
    this.#items.push(button);
    return button;
  }

  /** @param {() => void} showHelp */
  open(showHelp) {
    /** @param {string} label @param {Exclude<keyof Preferences, "pace">} name */
    const preference = (label, name) =>
      setting(label, preferences[name], (on) => prefer({ [name]: on }));
    const language = closingButton(t("Language"), chooseLanguage);
    language.prepend(globe());
    openDialog(
      t("Menu"),
      el(
        "div",
        { class: "menu-items" },
        this.#items,
        closingButton(t("Controls and keys"), showHelp),
        language,
      ),
      ...this.settings,
      el(
        "fieldset",
        { class: "tap-styles" },
        el("legend", {}, t("Tapping a card")),
        tapStyle(true, t("One tap"), t("It goes to the best place.")),
        tapStyle(false, t("Select, then place"), t("You tap where it goes.")),
      ),
      el(
        "div",
        {},
        preference(t("Four-colour suits"), "fourColours"),
        LOCAL_LETTERS &&
          preference(
            t("Court letters: {letters}", { letters: [...LOCAL_LETTERS].join(" ") }),
            "localLetters",
          ),
        preference(t("Sound"), "sound"),
      ),
      el(
        "fieldset",
        { class: "comfort" },
        el("legend", {}, t("Comfort")),
        preference(t("Large print"), "largePrint"),
        preference(t("Left-handed layout"), "leftHanded"),
        paceChoice(),
      ),
    );
  }
}

function paceChoice() {
  /** @type {[pace: number, words: string][]} */
  const paces = [
    [2, tc("animation", "Slow")],
    [1, tc("animation", "Normal")],
    [0.5, tc("animation", "Fast")],
    [0, tc("animation", "None")],
  ];
  const select = choice(paces, reducedMotion.matches ? 0 : preferences.pace);
  select.disabled = reducedMotion.matches;
  select.addEventListener("change", () => prefer({ pace: Number(select.value) }));
  const why =
    select.disabled && el("small", { class: "soft" }, t("Your device asks for less motion."));
  return el("label", { class: "menu-choice" }, el("span", {}, t("Animation"), " ", why), select);
}

/** @param {boolean} oneTap @param {string} name @param {string} explanation */
function tapStyle(oneTap, name, explanation) {
  const checked = preferences.oneTap === oneTap;
  return el(
    "label",
    { class: "check" },
    el("input", { type: "radio", name: "tap-style", checked, onchange: () => prefer({ oneTap }) }),
    el("span", {}, name, " ", el("small", { class: "soft" }, explanation)),
  );
}
