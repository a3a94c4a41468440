import { Stored } from "../ui/storage.js";

const DEFAULTS = { oneTap: true, fourColours: false, sound: true };

/** @typedef {typeof DEFAULTS} Preferences */

/** @type {Stored<Preferences>} */
const stored = new Stored("table", {
  version: 1,
  valid: (value) => Object.keys(DEFAULTS).every((name) => typeof value[name] === "boolean"),
});

/** How this player likes the table, on every page. @type {Readonly<Preferences>} */
export const preferences = { ...DEFAULTS };

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  stored.write({ ...preferences, ...change });
  adopt();
}

function adopt() {
  Object.assign(preferences, stored.read());
  document.documentElement.classList.toggle("four-colours", preferences.fourColours);
}

adopt();
addEventListener("storage", adopt);
