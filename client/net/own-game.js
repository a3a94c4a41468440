import { GameError } from "../rules/errors.js";
import { Stored } from "../ui/storage.js";
import { gameOf } from "./games.js";
import { identity } from "./identity.js";

/** @import { Action, Shown } from "../games/index.js" */
/** @import { Race } from "./protocol.js" */

/** @typedef {{race: string, actions: Action[], shown?: Shown}} Kept */

/**
 * This tab's game in the latest race to end, which may go further than the server's.
 * @type {Stored<Kept>}
 */
const ended = new Stored("ended-game", { version: 1, valid: isKept, perTab: true });

/**
 * This racer's game. Its actions show at once and are kept until the race ends, acknowledged or
 * not, so that whatever the network or a failover loses can be sent again. The faces that it has
 * learnt are kept too, since those actions may rest on them.
 */
export class OwnGame {
  #send;
  #kept;
  /** How many of the game's actions have been handed to the socket. */
  #sent;

  /** @param {Race} race @param {(message: object) => void} send */
  constructor(race, send) {
    this.race = race;
    this.#send = send;
    const resume = (/** @type {Kept | null} */ kept) =>
      gameOf(race, identity.player?.id, kept?.shown ?? [], kept?.actions);
    this.#kept = keptGame((kept) => kept.race === race.id && Boolean(resume(kept)));
    /** Replaced, never rewound, when the server's list wins. */
    this.game = resume(this.#kept.read());
    this.#sent = this.game.actions.length;
  }

  /** Sends what the table has applied to `game` since the last call, autoplay's moves included. */
  sendLatest() {
    this.#keep();
    this.#sendFrom(this.#sent);
  }

  /** Takes in faces that the server has shown. @param {Shown} [shown] */
  learn(shown) {
    if (!shown?.length) return;
    try {
      this.game.learn(shown);
    } catch {
      // A face sent a run home under a move that was made ahead of it, which the server will refuse.
      this.#adopt(this.game.actions);
    }
    if (this.#kept.read()) this.#keep();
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
    const refused = this.game.actions[n - 1];
    if (!refused) return;
    this.#adopt(this.game.actions.slice(0, n - 1));
    // It would fall due again at once, and be refused for ever.
    if (isAuto(refused)) this.game.autoplay = false;
  }

  forget() {
    const kept = this.#kept.read();
    if (!kept) return;
    ended.write(kept);
    this.#kept.write(null);
  }

  /** Starts afresh, with as many of these as the rules allow. @param {Action[]} actions */
  #adopt(actions) {
    this.game = gameOf(this.race, identity.player?.id, this.game.seen);
    try {
      for (const action of actions) this.game.apply(action);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
    }
    this.#sent = this.game.actions.length;
    this.#keep();
  }

  #keep() {
    const { actions, seen } = this.game;
    this.#kept.write({ race: this.race.id, actions, ...(seen.length > 0 && { shown: seen }) });
  }

  /** @param {number} skipped */
  #sendFrom(skipped) {
    this.game.actions.slice(skipped).forEach((action, i) => {
      this.#send({ ...action, race: this.race.id, n: skipped + i + 1 });
    });
    this.#sent = this.game.actions.length;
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
  return a.from === b.from && a.to === b.to && a.count === b.count && isAuto(a) === isAuto(b);
}

/** @param {Action} action */
function isAuto(action) {
  return action.type === "move" && Boolean(action.auto);
}
