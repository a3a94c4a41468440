import { Game, boardFrom, rulesOf } from "../rules/index.js";

/** @import { Action } from "../rules/index.js" */
/** @import { Race, Step } from "./protocol.js" */

/**
 * A race's game after these actions. Throws if one of them is illegal.
 * @param {Race} race
 * @param {Action[]} [actions]
 */
export function gameOf(race, actions = []) {
  const { variant, cells, autoplay } = race.settings;
  const game = new Game(boardFrom(race, rulesOf(variant, cells)), { autoplay });
  for (const action of actions) game.apply(action);
  return game;
}

/** Every racer's game, for those who may see boards. */
export class WatchedGames {
  #race;
  /** @type {Map<string, Game>} */
  #games = new Map();

  /** @param {Race} race */
  constructor(race) {
    this.#race = race;
  }

  /** @param {string} player */
  of(player) {
    const game = this.#games.get(player) ?? gameOf(this.#race);
    this.#games.set(player, game);
    return game;
  }

  /** @param {Step[]} steps */
  follow(steps) {
    for (const step of steps) {
      const game = this.of(step.player);
      if (step.n === game.actions.length + 1) game.apply(step);
    }
  }
}
