import { Stored } from "../ui/storage.js";

const DEFAULTS = {
  oneTap: true,
  fourColours: false,
  /** Whether the Ace and the courts bear the letters of the page's language. */
  localLetters: false,
  sound: true,
  /** Whether lines of chat and reactions pass under a racer's cards. */
  chatOnTable: true,
  largePrint: false,
  leftHanded: false,
  /** How long cards take to move, as a multiple of the usual time. At 0 they do not fly. */
  pace: 1,
};

/** @typedef {typeof DEFAULTS} Preferences */

/** Any of them may be missing, as an earlier release had fewer. @type {Stored<Partial<Preferences>>} */
const stored = new Stored("table", {
  version: 1,
  valid: (value) =>
    Object.entries(DEFAULTS).every(
      ([name, usual]) => typeof (value[name] ?? usual) === typeof usual,
    ),
});

/** How this player likes the table, on every page. @type {Readonly<Preferences>} */
export const preferences = { ...DEFAULTS };

/** Dispatches `change` when a preference has changed, in this tab or another. */
export const preferenceChanges = new EventTarget();

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  stored.write({ ...preferences, ...change });
  adopt();
}

function adopt() {
  const before = JSON.stringify(preferences);
  Object.assign(preferences, stored.read());
  const { classList } = document.documentElement;
  classList.toggle("four-colours", preferences.fourColours);
  classList.toggle("large-print", preferences.largePrint);
  classList.toggle("left-handed", preferences.leftHanded);
  classList.toggle("no-animation", preferences.pace === 0);
  if (JSON.stringify(preferences) !== before) preferenceChanges.dispatchEvent(new Event("change"));
}

adopt();
addEventListener("storage", adopt);
