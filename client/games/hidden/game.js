// One player's game with face-down cards: the twin of the server's games/hidden/play.py.

import { t } from "../../i18n/index.js";
import { cardOf, rankOf, suitOf } from "../../rules/cards.js";
import { GameError } from "../../rules/errors.js";
import { History } from "../../rules/history.js";
import { STOCK, WASTE, isHome } from "../piles.js";
import { deckOf } from "./shuffle.js";

/** @import { Card, GameType, Move, MoveAction, Options, Shown, Variant } from "../index.js" */
/** @import { Piles, Ruled } from "./position.js" */

/** A search for a way forward that has met this many positions gives the player the benefit of the doubt. */
const STUCK_POSITIONS = 200;

/**
 * Puts a game together.
 * @param {Variant} variant @param {number} cells
 * @param {object} parts
 * @param {new (type: GameType, piles: Piles, faces: Map<number, Card>) => Ruled} parts.Position
 * @param {readonly Card[]} parts.pack The cards before they are shuffled.
 * @param {Piles} parts.dealt Where the ids lie at the start, which is the same in every deal.
 * @param {Pick<GameType, "depth" | "keys" | "keyHelp">} parts.table
 * @returns {GameType}
 */
export function hiddenType(variant, cells, { Position, pack, dealt, table }) {
  if (cells) throw new GameError("bad_cells", t("This game has no cells."));
  /** @param {Piles} piles @param {readonly Card[]} deck @param {Shown} shown @param {Options} [options] */
  function begin(piles, deck, shown, options) {
    const faces = new Map(shown);
    return new HiddenGame(new Position(type, piles, faces), faces, deck, options);
  }
  /** @type {GameType} */
  const type = {
    ...table,
    variant,
    cells,
    start: (deal, options) => begin(dealt, deckOf(pack, deal), [], options),
    follow: ({ shown = [] }, options) => begin(dealt, [], shown, options),
    arrange(written, options) {
      /** @type {Card[]} */
      const deck = [];
      const piles = Object.keys(dealt).map((pile) => {
        const words = written[pile]?.match(/\S+/g) ?? [];
        const faces = isHome(pile) ? words.flatMap(suitUpTo) : words;
        const cards = faces.map((face) => deck.push(face.toUpperCase()) - 1);
        const lowerCase = faces.filter((face) => face !== face.toUpperCase());
        return [pile, { cards, down: (pile === STOCK ? cards : lowerCase).length }];
      });
      return begin(Object.fromEntries(piles), deck, [], options);
    },
  };
  return type;
}

/** @param {Card} top */
const suitUpTo = (top) =>
  Array.from({ length: rankOf(top) }, (_, below) => cardOf(below + 1, suitOf(top)));

/** @extends {History<Ruled>} */
class HiddenGame extends History {
  #faces;
  #deck;
  /** The positions that were reached with a card still turning. @type {WeakSet<Ruled>} */
  #blind = new WeakSet();

  /**
   * @param {Ruled} opening
   * @param {Map<number, Card>} faces Those seen so far, which every position shares.
   * @param {readonly Card[]} deck Every face, or none where they come from the server.
   * @param {Options} [options]
   */
  constructor(opening, faces, deck, options) {
    super(opening, options);
    this.#faces = faces;
    this.#deck = deck;
    this.#look(opening);
  }

  get type() {
    return this.opening.type;
  }

  get progress() {
    return this.board.progress;
  }

  get seen() {
    return [...this.#faces];
  }

  get outOfMoves() {
    return this.board.outOfMoves;
  }

  /** Whether no moves can turn a card, use one of the stock's, or bring more cards home. */
  get stuck() {
    const { board } = this;
    if (board.won || board.turning.length) return false;
    /** @param {Ruled} each */
    const toPlace = (each) => each.down + each.cardsIn(STOCK).length + each.cardsIn(WASTE).length;
    const met = new Map([[board.key, board]]);
    for (const current of met.values()) {
      const draws = current.refusalOf(current.draw) ? [] : [current.draw];
      for (const move of [...draws, ...current.cardMoves()]) {
        const after = current.moved(move).settled();
        if (after.home > board.home || toPlace(after) < toPlace(board) || after.turning.length)
          return false;
        if (met.set(after.key, after).size > STUCK_POSITIONS) return this.outOfMoves;
      }
    }
    return true;
  }

  /** @param {Shown} shown */
  learn(shown) {
    for (const [card, face] of shown) this.#faces.set(card, face);
    // A late face may have completed a run, which went home in the step that turned it.
    const first = this.turns.findIndex(({ after }) => this.#blind.has(after));
    if (first < 0) return;
    let board = this.turns[first].before;
    for (const turn of this.turns.slice(first)) {
      turn.before = board;
      for (const move of [turn.move, ...turn.automatic]) board = this.#after(board, move);
      turn.after = board;
    }
  }

  due() {
    return this.#dueIn(this.board, this.turns.at(-1)?.move);
  }

  finish() {
    /** @type {Map<string, MoveAction>} */
    const line = new Map();
    let [board, last] = [this.board, this.turns.at(-1)?.move];
    const unseen = board.cardsIn(STOCK).some((card) => !board.faceOf(card));
    if (board.down || unseen || board.turning.length) return [];
    while (!board.won) {
      const move = board.nextToFinish();
      if (!move || line.has(board.key)) return [];
      const automatic = this.#dueIn(board, last).find((each) => isSame(each, move));
      line.set(board.key, automatic ?? (last = { type: "move", ...move }));
      board = board.moved(move).settled();
    }
    return [...line.values()];
  }

  /** @param {MoveAction} move @param {boolean} auto */
  play(move, auto) {
    if (!auto) return this.enter(move, [], this.#after(this.board, move));
    const [turn, due] = [this.turns.at(-1), this.due().find((each) => isSame(each, move))];
    if (!turn || !due) {
      throw (
        this.board.refusalOf(move) ??
        new GameError("not_due", t("Autoplay would not make that move."))
      );
    }
    turn.after = this.#after(turn.after, due);
    turn.automatic.push(due);
    this.actions.push(due);
    return [];
  }

  /** @param {Ruled} board @param {Move | undefined} last @returns {MoveAction[]} */
  #dueIn(board, last) {
    const safe = this.autoplay && last ? board.safeMoves(last) : [];
    return safe.map((move) => ({ type: "move", ...move, auto: true }));
  }

  /** @param {Ruled} board @param {Move} move */
  #after(board, move) {
    const after = this.#look(this.#look(board.moved(move)).settled());
    if (after.turning.length) this.#blind.add(after);
    return after;
  }

  /** Reads from the deck, if it is here, the faces that have come up. @param {Ruled} board */
  #look(board) {
    const faceUp = this.#deck.length ? board.turning.flatMap((pile) => board.faceUp(pile)) : [];
    for (const card of faceUp.sort((a, b) => a - b)) this.#faces.set(card, this.#deck[card]);
    return board;
  }
}

/** @param {Move} a @param {Move} b */
const isSame = (a, b) => a.from === b.from && a.to === b.to && a.count === b.count;
