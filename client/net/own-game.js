import { Stored } from "../ui/storage.js";
import { gameOf } from "./games.js";
import { identity } from "./identity.js";

/** @import { Action } from "../rules/index.js" */
/** @import { Race } from "./protocol.js" */

/** @typedef {{race: string, actions: Action[]}} Kept */

/**
 * This tab's game in the latest race to end, which may go further than the server's.
 * @type {Stored<Kept>}
 */
const ended = new Stored("ended-game", { version: 1, valid: isKept, perTab: true });

/**
 * This racer's game. Its actions show at once and are kept until the race ends, acknowledged or
 * not, so that whatever the network or a failover loses can be sent again.
 */
export class OwnGame {
  #send;
  #kept;

  /** @param {Race} race @param {(message: object) => void} send */
  constructor(race, send) {
    this.race = race;
    this.#send = send;
    this.#kept = keptGame((kept) => kept.race === race.id && Boolean(gameOf(race, kept.actions)));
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
    if (startsWith(this.game.actions, stored)) {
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
    const kept = this.#kept.read();
    if (!kept) return;
    ended.write(kept);
    this.#kept.write(null);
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

/**
 * The actions that this browser has of an ended race, beyond those that the server stored.
 * @param {string} race
 * @param {Action[]} stored
 */
export function lateActions(race, stored) {
  const kept = [keptGame(isKept).read(), ended.read()].find((each) => each?.race === race);
  return kept && startsWith(kept.actions, stored) ? kept.actions.slice(stored.length) : [];
}

/** @param {(kept: Kept) => boolean} valid @returns {Stored<Kept>} */
function keptGame(valid) {
  const perTab = identity.token !== null;
  return new Stored(`race:${identity.player?.id}`, { version: 1, valid, perTab });
}

/** @param {Kept} kept */
function isKept({ actions }) {
  return actions.every(({ type }) => typeof type === "string");
}

/** @param {Action[]} actions @param {Action[]} first */
function startsWith(actions, first) {
  return first.every((action, i) => i < actions.length && same(action, actions[i]));
}

/** @param {Action} a @param {Action} b */
function same(a, b) {
  if (a.type !== "move" || b.type !== "move") return a.type === b.type;
  return a.from === b.from && a.to === b.to && a.count === b.count;
}
