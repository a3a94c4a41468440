import { VARIANTS, gameChoice, variantOf } from "../games/catalogue.js";
import { t, tc } from "../i18n/index.js";
import { el } from "./dom.js";
import { tabs } from "./tabs.js";

/** @import { GameChoice } from "../games/catalogue.js" */

/** The first game of each family. */
const HEADS = VARIANTS.filter((game, index) => game.family !== VARIANTS[index - 1]?.family);

/**
 * Offers the families of games, and under them the chosen family's draws or numbers of suits.
 * @param {(game: GameChoice) => void} choose Should `show` the game, at once or when it is agreed.
 */
export function gamePicker(choose) {
  /** Going back to a family finds it as it was left. @type {Map<string, GameChoice>} */
  const lastOf = new Map();
  const families = tabs(tc("kind of solitaire", "Game"), (head) =>
    choose(lastOf.get(variantOf(head).family) ?? gameChoice(head)),
  );
  const options = tabs(t("Way to play"), (variant) => choose(gameChoice(variant)));
  const element = el("div", { class: "game-picker" }, families.element, options.element);

  /** @param {GameChoice} game */
  function show({ variant, cells }) {
    const { family } = variantOf(variant);
    const relatives = VARIANTS.filter((game) => game.family === family);
    lastOf.set(family, { variant, cells });
    families.show(
      HEADS.map((head) => [head.name, head.familyTitle]),
      relatives[0].name,
    );
    options.show(
      relatives.flatMap((game) => (game.option ? [[game.name, game.option]] : [])),
      variant,
    );
  }

  return { element, show };
}
