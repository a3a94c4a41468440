import { isLoaded, loadGame } from "../games/index.js";
import { untilFetched } from "../ui/late-code.js";
import { gamesIn } from "./outdated.js";

/** @import { Message } from "./protocol.js" */

/**
 * Fetches a game's code as soon as the room names it, which is before the countdown. A race that
 * comes sooner than its code waits here, with every later message, in order.
 */
export class Inbox {
  #deliver;
  /** @type {Message[]} */
  #waiting = [];
  /** @type {Set<string>} */
  #asked = new Set();

  /** @param {(message: Message) => void} deliver */
  constructor(deliver) {
    this.#deliver = deliver;
  }

  /** @param {Message} message */
  add(message) {
    for (const variant of Object.values(gamesIn(message))) {
      if (!variant || isLoaded(variant) || this.#asked.has(variant)) continue;
      this.#asked.add(variant);
      untilFetched(() => loadGame(variant)).then(() => this.#flush());
    }
    this.#waiting.push(message);
    this.#flush();
  }

  /** Drops what a lost socket left. The next one begins with a snapshot. */
  clear() {
    this.#waiting = [];
  }

  #flush() {
    while (this.#waiting.length) {
      const { raced } = gamesIn(this.#waiting[0]);
      if (raced && !isLoaded(raced)) return;
      this.#deliver(/** @type {Message} */ (this.#waiting.shift()));
    }
  }
}
