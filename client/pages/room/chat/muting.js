import { Stored } from "../../../ui/storage.js";

const MOST_MUTED = 200;

/** @type {Stored<string[]>} */
const stored = new Stored("muted", { version: 1, valid: Array.isArray });

/** Those whose chat this browser hides, in every room. Fires `change`. */
class Muting extends EventTarget {
  #players = stored.read() ?? [];

  /** @param {string} player */
  has(player) {
    return this.#players.includes(player);
  }

  /** @param {string} player @param {boolean} muted */
  set(player, muted) {
    const others = (stored.read() ?? []).filter((each) => each !== player);
    this.#players = muted ? [...others, player].slice(-MOST_MUTED) : others;
    stored.write(this.#players);
    this.dispatchEvent(new Event("change"));
  }
}

export const mutedForMe = new Muting();
