import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { showHelp } from "./help.js";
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
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /** @param {{label: string, run: () => unknown}} item */
  add(item) {
    const button = this.#button(item);
    this.#items.push(button);
    return button;
  }

  open() {
    /** @param {string} label @param {keyof Preferences} name */
    const preference = (label, name) =>
      setting(label, preferences[name], (on) => prefer({ [name]: on }));
    this.#dialog = openDialog(
      "Menu",
      el(
        "div",
        { class: "menu-items" },
        this.#items,
        this.#button({ label: "Controls and keys", run: showHelp }),
      ),
      el(
        "fieldset",
        { class: "tap-styles" },
        el("legend", {}, "Tapping a card"),
        tapStyle(true, "One tap", "It goes to the best place."),
        tapStyle(false, "Select, then place", "You tap where it goes."),
      ),
      el(
        "div",
        {},
        this.settings,
        preference("Four-colour suits", "fourColours"),
        preference("Sound", "sound"),
      ),
    );
  }

  /** @param {{label: string, run: () => unknown}} item */
  #button({ label, run }) {
    const onclick = () => {
      this.#dialog?.close();
      run();
    };
    return el("button", { onclick }, label);
  }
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
