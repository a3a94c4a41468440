import { loadedGame } from "../games/index.js";

/** @import { Action, Game, Shown } from "../games/index.js" */
/** @import { Handicap, Race, Step } from "./protocol.js" */

/**
 * A racer's number of cells, with any that a handicap adds.
 * @param {{cells: number}} settings
 * @param {{handicap?: Handicap | null}} [racer]
 */
export const cellsOf = ({ cells }, racer) => cells + (racer?.handicap?.cells ?? 0);

/** @param {Race | null} race @param {string} [player] */
export const entrantOf = (race, player) => race?.entrants.find(({ id }) => id === player);

/**
 * A racer's game after these actions. Throws if one of them is illegal.
 * @param {Race} race
 * @param {string | undefined} player
 * @param {Shown} shown The faces known beyond the opening's.
 * @param {Action[]} [actions]
 */
export function gameOf(race, player, shown, actions = []) {
  const { variant, autoplay } = race.settings;
  const length = cellsOf(race.settings, entrantOf(race, player));
  const cells = Array.from({ length }, (_, cell) => race.cells[cell] ?? null);
  const game = loadedGame(variant, length).follow({ ...race, cells }, { autoplay });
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
    const game = this.#games.get(player) ?? gameOf(this.#race, player, [...this.#faces]);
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
