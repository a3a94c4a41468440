import { t } from "../i18n/index.js";
import { isColumn, isDraw } from "../games/piles.js";
import { describeColumnEnd, describeFollowers } from "../games/words.js";
import { confirm } from "../ui/dialog.js";
import { el, frontmost, setText } from "../ui/dom.js";
import { sentences } from "../ui/format.js";
import { nameMark } from "../ui/header.js";
import { keyName } from "../ui/keys.js";
import { prepareFaces } from "./artwork/pack.js";
import { Controls } from "./controls.js";
import { Hand } from "./hand.js";
import { showHelp } from "./help.js";
import { KeyboardInput } from "./keyboard.js";
import { Menu } from "./menu.js";
import { afterPaint } from "./motion.js";
import { PointerInput } from "./pointer.js";
import { Readouts } from "./readouts.js";
import { sound } from "./sounds.js";
import { Table } from "./table.js";
import { ICONS, icon, toolButton } from "./tools.js";

/** @import { Action, Game, Move, Pile, Position } from "../games/index.js" */

/**
 * `<fc-play>`, the whole playing screen. It applies the player's input to the game that it was
 * given, then dispatches `action` with the action as its detail, and so for each move that
 * autoplay adds. It dispatches `give-up` once the player has confirmed that.
 */
export class Play extends HTMLElement {
  table = new Table();
  /** Room for the page to show rivals' progress in. A page with none sets it `hidden`. */
  rivals = el("div", { class: "play-rivals" });
  /** What giving up would mean, for the question that comes first. */
  giveUpWarning = t("You will not be able to play on.");
  /** Says why the page will not have a legal move, or gives null. @type {(move: Move) => string | null} */
  objection = () => null;
  /** Where the page may lay a notice of its own, at the foot of the table. */
  notices = el("div", { class: "play-notices" });

  /** @type {Game | null} */
  #game = null;
  #undoAllowed = true;
  #locked = false;
  /** The piles whose faces are awaited, to be spoken when they come. @type {readonly Pile[]} */
  #turning = [];
  #readouts = new Readouts();
  #menu = new Menu();
  #hand = new Hand(this.table, {
    move: (move) => {
      const reason = this.objection(move);
      if (reason) this.#refuse(reason);
      else this.#act({ type: "move", ...move });
    },
    say: (text) => this.announce(text),
    refuse: (reason) => this.#refuse(reason),
  });
  #keyboard = new KeyboardInput(this.table, this.#hand);
  #controls = new Controls({
    act: (action) => this.#act(action),
    finish: () => this.#finish(),
    giveUp: () => this.#askGiveUp(),
    announce: (text) => this.announce(text),
  });

  constructor() {
    super();
    this.table.addEventListener("drawn", () => afterPaint(() => this.#prepareFaces()));
    new PointerInput(this.table, this.#hand);
  }

  connectedCallback() {
    document.addEventListener("keydown", this.#onKey);
    this.#refresh();
    if (this.contains(this.table)) return;
    const { label, time, moves, limits, message, log } = this.#readouts;
    const menu = {
      class: "tool play-menu",
      "aria-label": t("Menu"),
      onclick: () => this.#menu.open(() => this.#showHelp()),
    };
    this.notices.prepend(message, this.#controls.stuckNotice, this.#controls.finish);
    this.append(
      el("div", { class: "play-title" }, nameMark(), label),
      this.rivals,
      el("p", { class: "play-score figures" }, time, " ", moves),
      el("button", menu, icon(ICONS.menu)),
      this.table,
      this.notices,
      el(
        "div",
        { class: "play-foot" },
        el("div", { class: "play-status" }, limits),
        this.#controls.toolbar,
      ),
      log,
    );
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#onKey);
    this.#readouts.runClock(false);
  }

  /**
   * Shows a game, at any time. Only one that has yet to be played is dealt with a flourish.
   * @param {Game} game
   * @param {{undo?: boolean}} [options] Without undo there is no redo or restart either.
   */
  load(game, { undo = true } = {}) {
    const another = game !== this.#game;
    const sameDeal = this.#game?.opening.equals(game.opening);
    if (!this.table.board?.equals(game.board)) this.#clearMarks();
    this.#game = game;
    this.#undoAllowed = undo;
    if (sameDeal || game.actions.length) this.table.show(game.board);
    else this.table.deal(game.board);
    this.#turning = game.board.turning;
    this.#refresh();
    // A face may have come while the page was away.
    if (another && this.#dueIn(game)) this.catchUp();
  }

  /** Shows and speaks the faces that the game has just learnt, and makes the moves that they make due. */
  catchUp() {
    const [game, before] = [this.#game, this.table.board];
    if (!game || !before) return;
    const { board } = game;
    const known = this.#turning.filter((pile) => !board.turning.includes(pile));
    const news = known.map((pile) =>
      isColumn(pile) ? describeColumnEnd(board, pile) : board.describePile(pile),
    );
    const last = this.#applyAll(game, []);
    if (game.board === before) return;
    if (game.home > before.home) {
      this.table.mark("suggested", []);
      sound("home", game.home - before.home);
    }
    this.table.show(game.board);
    const words = sentences(...news, describeFollowers(before, game.board));
    this.#conclude(game, before, last, () => words);
  }

  /** @param {string} text */
  set label(text) {
    setText(this.#readouts.label, text);
  }

  /** @param {() => number} elapsedMs */
  set clock(elapsedMs) {
    this.#readouts.clock = elapsedMs;
    this.#refresh();
  }

  get locked() {
    return this.#locked;
  }

  set locked(locked) {
    if (locked === this.#locked) return;
    this.#locked = this.#hand.locked = locked;
    this.#refresh();
  }

  /** Speaks to screen readers. @param {string} text */
  announce(text) {
    this.#readouts.announce(text);
  }

  /** Shows a passing message under the cards, and speaks it. @param {string} text */
  tell(text) {
    this.#readouts.tell(text);
  }

  /** Points out a move and says it. @param {Move} move */
  suggest(move) {
    this.pointOut(move);
    if (this.#game) this.tell(t("Try: {move}", { move: this.#game.board.describeMove(move) }));
  }

  /** Lights up a move's cards and their place, until the board changes. @param {Move} move */
  pointOut(move) {
    this.table.pointOut(move);
  }

  /** Adds a button to the toolbar, and returns it. @param {import("./tools.js").Tool} tool */
  addTool(tool) {
    return this.#controls.toolbar.appendChild(toolButton(tool));
  }

  /** Adds a button to the menu, and returns it. @param {{label: string, run: () => unknown}} item */
  addMenuItem(item) {
    return this.#menu.add(item);
  }

  /** Adds a control to the menu's settings, such as `setting` from menu.js. @param {HTMLElement} control */
  addSetting(control) {
    this.#menu.settings.push(control);
  }

  /** @param {Action} action */
  #act(action) {
    const game = this.#game;
    if (!game || this.#locked || game.won) return;
    const before = game.board;
    const last = this.#applyAll(game, [action]);
    this.#clearMarks();
    const { board } = game;
    /** @type {() => string} */
    let news;
    if (action.type === "move") {
      const lead = isDraw(action) ? undefined : before.cardsIn(action.from).at(-action.count);
      this.table.show(board, lead, { hurried: true });
      // A face that comes meanwhile is for `catchUp` to speak.
      const { turning } = board;
      news = () => board.describeTurn(before, action, turning);
      sound(game.home > before.home ? "home" : "move", game.home - before.home);
    } else {
      this.table.show(board);
      const undone = action.type === "undo" && game.redoMove;
      news = () =>
        undone ? t("Undone: {move}", { move: board.describeMove(undone) }) : t("Back at the deal.");
      sound("undo");
    }
    this.#conclude(game, before, last, news);
  }

  #finish() {
    const game = this.#game;
    if (!game || this.#locked) return;
    const before = game.board;
    const last = this.#applyAll(game, game.finish());
    if (!last) return;
    this.#clearMarks();
    this.table.show(game.board);
    sound("home", game.home - before.home);
    this.#conclude(game, before, last, () => "");
  }

  /**
   * Applies actions, and then whatever autoplay makes due. The page hears of each before the next is
   * applied, except for the last, which is returned: the cards should set off first.
   * @param {Game} game @param {Action[]} actions
   */
  #applyAll(game, actions) {
    /** @type {Action | undefined} */
    let last;
    for (let next; (next = actions.shift() ?? this.#dueIn(game)); last = next) {
      if (last) this.dispatchEvent(new CustomEvent("action", { detail: last }));
      game.apply(next);
    }
    return last;
  }

  /** Nothing is due just after an undo, which would otherwise seem not to have worked. @param {Game} game */
  #dueIn(game) {
    return !this.#locked && game.actions.at(-1)?.type === "move" ? game.due().at(0) : undefined;
  }

  /** @param {Game} game @param {Position} before @param {Action | undefined} last @param {() => string} news */
  #conclude(game, before, last, news) {
    this.#turning = game.board.turning;
    // The tools must be ready for the next input. Words can wait until the cards have set off.
    this.#allowTools(game);
    afterPaint(() => {
      const words = news();
      if (words) this.announce(words);
      this.#refresh();
    });
    if (last) this.dispatchEvent(new CustomEvent("action", { detail: last }));
    if (game.won && !before.won) {
      afterPaint(() => this.announce(t("All {cards} cards are home.", { cards: game.home })));
      this.table.celebrate().then(() => sound("win"));
    }
  }

  #prepareFaces() {
    const { board, layout } = this.table;
    if (layout && board?.type.variant.hidden) prepareFaces(layout.usualFaces(board));
  }

  #showHelp() {
    if (this.#game) showHelp(this.#game.type);
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.tell(reason);
    sound("refusal");
  }

  #clearMarks() {
    this.#hand.release();
    this.#readouts.hush();
    this.table.mark("suggested", []);
  }

  #refresh() {
    const game = this.#game;
    if (!game) return;
    this.#readouts.show(game);
    this.#readouts.runClock(this.isConnected && !game.won);
    this.#allowTools(game);
    this.#controls.warnIfStuck();
    this.#controls.offerToFinish();
  }

  /** @param {Game} game */
  #allowTools(game) {
    this.#controls.allow(game, { playing: !this.#locked && !game.won, undo: this.#undoAllowed });
  }

  async #askGiveUp() {
    const question = { title: t("Give up?"), message: this.giveUpWarning, action: t("Give up") };
    const sure = await confirm({ ...question, cancel: t("Keep playing"), danger: true });
    if (sure && !this.#locked) this.dispatchEvent(new CustomEvent("give-up"));
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const typing =
      event.target instanceof Element && event.target.matches("input, textarea, select");
    const outOfSight = !this.offsetWidth || !frontmost().contains(this);
    if (!typing && !outOfSight && !event.altKey && this.#obey(event)) event.preventDefault();
  };

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was one of ours. */
  #obey(event) {
    const { ctrlKey, metaKey, shiftKey, repeat } = event;
    const { undo, redo, finish } = this.#controls;
    const key = keyName(event);
    if (key === "z") (shiftKey ? redo : undo).click();
    else if (key === "y") redo.click();
    else if (ctrlKey || metaKey) return false;
    else if (key === "u") undo.click();
    else if (key === "r") redo.click();
    else if (key === "?") this.#showHelp();
    else if (key === "f" && !finish.hidden) finish.click();
    else return (!repeat || key.startsWith("arrow")) && this.#keyboard.press(key);
    return true;
  }
}

customElements.define("fc-play", Play);
