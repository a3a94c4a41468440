import { t, tc } from "../i18n/index.js";
import { GAMES, gameChoice, listingOf } from "../games/catalogue.js";
import { el } from "./dom.js";
import { tabs } from "./tabs.js";

/** @import { GameChoice } from "../games/catalogue.js" */

/** The first game of each family. */
const HEADS = GAMES.filter((game, index) => game.family !== GAMES[index - 1]?.family);

/**
 * Offers the families of games, and under them the chosen family's draws or numbers of suits.
 * @param {(game: GameChoice) => void} choose Should `show` the game, at once or when it is agreed.
 */
export function gamePicker(choose) {
  /** Going back to a family finds it as it was left. @type {Map<string, GameChoice>} */
  const lastOf = new Map();
  const families = tabs(tc("kind of solitaire", "Game"), (head) =>
    choose(lastOf.get(listingOf(head).family) ?? gameChoice(head)),
  );
  const options = tabs(t("Way to play"), (variant) => choose(gameChoice(variant)));
  const element = el("div", { class: "game-picker" }, families.element, options.element);

  /** @param {GameChoice} game */
  function show({ variant, cells }) {
    const { family } = listingOf(variant);
    const relatives = GAMES.filter((game) => game.family === family);
    lastOf.set(family, { variant, cells });
    families.show(
      HEADS.map((head) => [head.variant, head.family]),
      relatives[0].variant,
    );
    options.show(
      relatives.flatMap((game) => (game.option ? [[game.variant, game.option]] : [])),
      variant,
    );
  }

  return { element, show };
}
