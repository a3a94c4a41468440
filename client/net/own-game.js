import { Stored } from "../ui/storage.js";
import { gameOf } from "./games.js";
import { identity } from "./identity.js";

/** @import { Action } from "../rules/index.js" */
/** @import { Race } from "./protocol.js" */

/**
 * This racer's game. Its actions show at once and are kept until the race ends, acknowledged or
 * not, so that whatever the network or a failover loses can be sent again.
 */
export class OwnGame {
  #send;
  /** @type {Stored<{race: string, actions: Action[]}>} */
  #kept;

  /** @param {Race} race @param {(message: object) => void} send */
  constructor(race, send) {
    this.race = race;
    this.#send = send;
    this.#kept = new Stored(`race:${identity.player?.id}`, {
      version: 1,
      valid: (kept) => kept.race === race.id && Boolean(gameOf(race, kept.actions)),
      perTab: identity.token !== null,
    });
    /** Replaced, never rewound, when the server's list wins. */
    this.game = gameOf(race, this.#kept.read()?.actions);
  }

  /** Sends the action that the table has just applied to `game`. */
  sendLatest() {
    this.#keep();
    this.#sendFrom(this.game.actions.length - 1);
  }

  /** @param {Action[]} stored The server's list. */
  reconcile(stored) {
    const own = this.game.actions;
    if (stored.every((action, i) => i < own.length && same(action, own[i]))) {
      this.#sendFrom(stored.length);
    } else {
      this.#adopt(stored);
    }
  }

  /** @param {number} n The action that the server will not take, nor any after it. */
  dropFrom(n) {
    if (n <= this.game.actions.length) this.#adopt(this.game.actions.slice(0, n - 1));
  }

  forget() {
    if (this.#kept.read()) this.#kept.write(null);
  }

  /** @param {Action[]} actions */
  #adopt(actions) {
    this.game = gameOf(this.race, actions);
    this.#keep();
  }

  #keep() {
    this.#kept.write({ race: this.race.id, actions: this.game.actions });
  }

  /** @param {number} skipped */
  #sendFrom(skipped) {
    this.game.actions.slice(skipped).forEach((action, i) => {
      this.#send({ ...action, race: this.race.id, n: skipped + i + 1 });
    });
  }
}

/** @param {Action} a @param {Action} b */
function same(a, b) {
  if (a.type !== "move" || b.type !== "move") return a.type === b.type;
  return a.from === b.from && a.to === b.to && a.count === b.count;
}
