// The games that there are, and all that the table and the pages may ask of one.
//
//   const type = await loadGame("klondike_3");
//   const game = type.start(617, { autoplay: true }); // Practice and replays hold every face.
//   const game = type.follow(race, { autoplay: true }); // A race has only `race.shown`,
//   game.learn(ack.shown); // and learns the rest.
//   play.load(game); // `<fc-play>` plays a game,
//   table.show(game.board); // and `<fc-table>` draws a position.
//
// A card's id is apart from its face. Where ids go never depends on a face that is unknown, so a
// move is made at once, and the card that it turns is "turning" until its face is learnt.
//
// A further game is a file that exports `gameType(variant, cells)`, and a line in catalogue.js.

import { variantOf } from "./catalogue.js";
import { gameType as freeCell } from "./freecell.js";

export { VARIANTS, variantOf } from "./catalogue.js";

/** @typedef {import("./catalogue.js").Variant} Variant */
/** @typedef {import("../rules/errors.js").GameError} GameError */
/** @typedef {import("../rules/cards.js").Card} Card A face, such as "TD". */
/** @typedef {import("../rules/piles.js").Pile} Pile Its first letter gives its kind: see piles.js. */
/** @typedef {import("../rules/piles.js").Move} Move With `auto`, it is one that autoplay makes. */
/** @typedef {import("../rules/history.js").Action} Action A move, undo or restart, as on the wire. */
/** @typedef {import("../rules/history.js").MoveAction} MoveAction */
/** @typedef {import("../rules/history.js").Turn<Position>} Turn A move, and what followed it home. */
/** @typedef {number | Card} CardId A place in the shuffled deck. In FreeCell, the face itself. */
/** @typedef {readonly (readonly [id: number, face: Card])[]} Shown */
/** @typedef {[keys: string[], meaning: string]} KeyHelp */

/**
 * @typedef {object} GameType A variant with its number of cells. What is impossible throws.
 * @property {Variant} variant
 * @property {number} cells
 * @property {(deal: number, options?: Options) => Game} start Needs no network, for any number.
 * @property {(opening: Opening, options?: Options) => Game} follow Takes a race as the wire has it.
 * @property {(piles: Record<Pile, string>, options?: Options) => Game} arrange Starts from any few
 *   cards, each pile from the bottom up: `{t0: "7d KS QH", c0: "9C", s: "2c 5h", fH: "3H"}`. Lower
 *   case is face down. A foundation is named by its top card; Spider's are `f0` to `f7`.
 * @property {number} depth The column that a table leaves room for, in face-up cards.
 * @property {ReadonlyMap<Pile, string>} keys The piles that the keyboard visits, and their keys.
 * @property {KeyHelp[]} keyHelp
 */

/** @typedef {{autoplay?: boolean}} Options */
/** @typedef {{shown?: Shown, columns?: readonly (readonly Card[])[], cells?: readonly (Card | null)[]}} Opening */

/**
 * @typedef {object} Game One player's play. A refusal is a `GameError`, and changes nothing.
 * @property {GameType} type
 * @property {boolean} autoplay May be switched between moves.
 * @property {Position} opening
 * @property {Position} board
 * @property {Action[]} actions All so far, with those taken back and those marked `auto`.
 * @property {readonly Turn[]} turns The line that stands. One undo takes back one turn.
 * @property {number} moves The number of turns.
 * @property {number} home
 * @property {number} progress From 0 to 100, as the server counts it.
 * @property {boolean} won
 * @property {boolean} stuck Whether play can only go round in circles.
 * @property {boolean} outOfMoves
 * @property {MoveAction | null} redoMove
 * @property {Shown} seen Every face shown so far. Undo and restart keep it.
 * @property {(action: Action) => unknown} apply
 * @property {(shown: Shown) => void} learn Takes faces, before or after the move that turns them.
 *   `board` may then be a new position: show it, or call `catchUp` on the `<fc-play>`.
 * @property {() => MoveAction[]} due What autoplay would send home: apply the first, and ask again.
 *   `<fc-play>` does so. FreeCell has none, as its autoplay is part of the move.
 * @property {() => MoveAction[]} finish The moves that win if the rest plays itself, or else none.
 */

/**
 * @typedef {object} Stack A pile as it lies.
 * @property {Pile} pile
 * @property {readonly CardId[]} cards From the bottom to the top.
 * @property {number} down How many of them, from the bottom, are face down.
 * @property {number} [pinned] How many, from the bottom, are shaded since they cannot be lifted.
 * @property {string} [suit] The one that a foundation is kept for.
 * @property {number} [fan] How many of its top cards, or packets, are spread sideways.
 * @property {number} [packet] How many cards lie together in that fan.
 * @property {boolean} [refills] Whether a tap on this empty stock fills it again.
 */

/**
 * @typedef {object} Position Where the cards lie, and the game's answers about them. Cards never
 *   move within one. `count` always means a pile's last so many cards.
 * @property {GameType} type
 * @property {readonly Stack[]} stacks
 * @property {number} home
 * @property {boolean} won
 * @property {(other: Position) => boolean} equals
 * @property {(pile: Pile) => readonly CardId[]} cardsIn
 * @property {(card: CardId) => Card | null} faceOf Null until it has been seen.
 * @property {readonly Pile[]} turning The piles with a card that is face up but not yet known.
 * @property {(pile: Pile) => number} runLength The most cards that can be lifted together.
 * @property {(pile: Pile, count: number) => GameError | null} refusalToLift
 * @property {(move: Move) => GameError | null} refusalOf
 * @property {Move | null} draw What a tap on the stock means, legal or not.
 * @property {(pile: Pile, count?: number) => Move} bestMove What one tap means, or with no count
 *   the best for any part of the run. Throws if there is no place.
 * @property {(from: Pile, to: Pile) => Move} moveBetween What naming two piles means, legal or not.
 * @property {(key: string) => Pile | undefined} destinationFor For a key that names no source.
 * @property {(pile: Pile) => string} describePile
 * @property {(move: Move) => string} describeMove For a move that is yet to be made.
 * @property {(before: Position, move: Move, turning?: readonly Pile[]) => string} describeTurn For the one that led here, saying nothing of piles that were turning.
 * @property {(figure: (n: number) => Node) => (Node | string)[]} summary The line under the table.
 */

/** @typedef {{gameType: (variant: Variant, cells: number) => GameType}} Code */

/** @type {Record<string, () => Promise<Code>>} */
const FETCH = {
  klondike: () => import("./klondike.js"),
  spider: () => import("./spider.js"),
};

/** By family. FreeCell comes with the page. @type {Map<string, Code>} */
const loaded = new Map([["freecell", { gameType: freeCell }]]);

/**
 * Fetches a game's code if need be. It has its usual number of cells unless one is given.
 * @param {string} [name] @param {number | null} [cells]
 */
export async function loadGame(name, cells) {
  const { family } = variantOf(name);
  if (!loaded.has(family)) loaded.set(family, await FETCH[family]());
  return loadedGame(name, cells);
}

/** @param {string} name */
export const isLoaded = (name) => loaded.has(variantOf(name).family);

/**
 * Gives a game at once: FreeCell, or one whose family `loadGame` has fetched.
 * @param {string} [name] @param {number | null} [cells]
 */
export function loadedGame(name, cells) {
  const variant = variantOf(name);
  const code = loaded.get(variant.family);
  if (!code) throw new Error(`Await loadGame("${name}") first.`);
  return code.gameType(variant, cells ?? variant.usualCells);
}
