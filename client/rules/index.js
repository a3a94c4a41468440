// The rules of FreeCell and its variants: the twin of the server's engine, with no DOM.

export { Board, boardFrom } from "./board.js";
export { ACE, DECK, KING, SUITS, SUIT_NAMES } from "./cards.js";
export { cardName, cardOf, rankName, rankOf, suitOf } from "./cards.js";
export { bestMove, bestMoveFrom, moveBetween } from "./choice.js";
export { MAX_DEAL, deal } from "./deals.js";
export { GameError } from "./errors.js";
export { Game } from "./game.js";
export { refusalOf } from "./legality.js";
export { CELLS, COLUMNS, HOME, indexOf, isCell, isColumn } from "./piles.js";
export { MAX_CELLS, VARIANTS, rulesOf } from "./variants.js";

/** @typedef {import("./cards.js").Card} Card */
/** @typedef {import("./history.js").Action} Action */
/** @typedef {import("./piles.js").Move} Move */
/** @typedef {import("./piles.js").Pile} Pile */
/** @typedef {import("./variants.js").Rules} Rules */
