import { loadedGame } from "../games/index.js";

/** @import { Action, Game, Shown } from "../games/index.js" */
/** @import { Race, Step } from "./protocol.js" */

/**
 * A race's game after these actions. Throws if one of them is illegal.
 * @param {Race} race
 * @param {Shown} shown The faces known beyond the opening's.
 * @param {Action[]} [actions]
 */
export function gameOf(race, shown, actions = []) {
  const { variant, cells, autoplay } = race.settings;
  const game = loadedGame(variant, cells).follow(race, { autoplay });
  game.learn(shown);
  for (const action of actions) game.apply(action);
  return game;
}

/** Every racer's game, for those who may see boards. */
export class WatchedGames {
  #race;
  /** @type {Map<string, Game>} */
  #games = new Map();
  /** Everyone has the same deck, so one list of faces serves all. @type {Map<number, string>} */
  #faces = new Map();

  /** @param {Race} race */
  constructor(race) {
    this.#race = race;
  }

  /** @param {string} player */
  of(player) {
    const game = this.#games.get(player) ?? gameOf(this.#race, [...this.#faces]);
    this.#games.set(player, game);
    return game;
  }

  /** @param {Step[]} steps @param {Shown} [shown] The faces that they turn. */
  follow(steps, shown = []) {
    const fresh = shown.filter(([card]) => !this.#faces.has(card));
    for (const [card, face] of fresh) this.#faces.set(card, face);
    if (fresh.length) for (const game of this.#games.values()) game.learn(fresh);
    for (const step of steps) {
      const game = this.of(step.player);
      if (step.n === game.actions.length + 1) game.apply(step);
    }
  }
}
