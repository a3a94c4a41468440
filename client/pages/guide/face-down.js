// What the guide says alike of every game with face-down cards.

import { variantOf } from "../../games/catalogue.js";
import { loadedGame } from "../../games/index.js";
import { t } from "../../i18n/index.js";
import { keyList } from "../../table/help.js";
import { el } from "../../ui/dom.js";
import { p } from "./prose.js";

export const help = () => [
  p(
    t(
      "A new deal can always be won, at least by someone who knows every card. A deal that you choose by its number, or that is dealt while you are offline, is not proved winnable.",
    ),
  ),
  p(
    t(
      "Hint goes only by the cards that you have seen, so it gives a good move and no promise. In practice, “Can this still be won?” and the review look at every card. A deal that you have had such help with sets no best time.",
    ),
  ),
];

export const racing = () => [
  p(
    t(
      "Everyone gets the same deal, and the face-down cards stay on the server until you turn them. Undo turns a card back down, but you have seen it: unless the host has switched undo off, looking is fair and costs only time.",
    ),
  ),
  p(
    t(
      "Those who finish are ranked by time. The rest are usually ranked by progress, which counts the cards that you have turned up as well as those at home.",
    ),
  ),
];

/** @param {string} variant */
export const controls = (variant) => [
  p(
    t(
      "One tap sends a card to the best place. If you would rather say where, drag it, or choose “Select, then place” in the table's menu. Everything can also be done by keyboard:",
    ),
  ),
  keyList(loadedGame(variant)),
];

/** @param {...string} variants */
export const practice = (...variants) =>
  variants.map((variant, index) =>
    el(
      "a",
      { class: index ? "button" : "button primary", href: `play?variant=${variant}` },
      t("Play {game}", { game: variantOf(variant).title }),
    ),
  );
