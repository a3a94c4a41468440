import { t, tc } from "../i18n/index.js";
import { confirm } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { ICONS, enable, icon, toolButton } from "./tools.js";

/** @import { Action, Game } from "../games/index.js" */

/** A restart that would take back this many moves asks first. */
const ASK_RESTART_FROM = 10;

/**
 * @typedef {object} Screen What the controls work.
 * @property {(action: Action) => void} act
 * @property {() => void} finish
 * @property {() => void} giveUp
 * @property {(text: string) => void} announce
 */

/** Undo, redo, restart and give up: in the toolbar, and in the notice of a stuck position. Also the offer to finish. */
export class Controls {
  #screen;
  /** @type {Game | null} */
  #game = null;
  #playing = false;
  #mayGoBack = false;
  /** Whether the player has been told of this stuck position, and so may have closed the notice. */
  #warned = false;

  undo = toolButton({
    label: t("Undo"),
    icon: ICONS.undo,
    run: () => this.#screen.act({ type: "undo" }),
  });
  redo = toolButton({ label: t("Redo"), icon: ICONS.redo, run: () => this.#redo() });
  #restart = toolButton({
    label: t("Restart"),
    icon: ICONS.restart,
    run: () => this.#askRestart(),
  });
  #giveUp = toolButton({
    label: t("Give up"),
    icon: ICONS.giveUp,
    run: () => this.#screen.giveUp(),
  });
  /** A page's own tools, such as Hint, follow these, and so are never next to Give up. */
  toolbar = el("div", { class: "play-tools", role: "group", "aria-label": tc("toolbar", "Game") }, [
    this.#giveUp,
    this.#restart,
    this.undo,
    this.redo,
  ]);

  #waysBack = [
    el("button", { class: "primary", onclick: () => this.undo.click() }, t("Undo")),
    el("button", { onclick: () => this.#screen.act({ type: "restart" }) }, t("Restart")),
  ];
  stuckNotice = el(
    "div",
    { class: "play-stuck", role: "group", "aria-label": t("Stuck"), hidden: true },
    el(
      "p",
      {},
      el("strong", {}, t("You are stuck.")),
      " ",
      el("span", {}, t("No move leads anywhere.")),
    ),
    el(
      "div",
      { class: "row" },
      this.#waysBack,
      el("button", { onclick: () => this.#giveUp.click() }, t("Give up")),
    ),
    el(
      "button",
      {
        class: "quiet play-stuck-close",
        "aria-label": t("Close"),
        onclick: () => this.#hideNotice(),
      },
      icon(ICONS.close),
    ),
  );

  finish = el(
    "button",
    { class: "play-finish", hidden: true, onclick: () => this.#screen.finish() },
    t("Finish the game"),
  );

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {Game} game @param {{playing: boolean, undo: boolean}} allowed */
  allow(game, { playing, undo }) {
    const mayGoBack = playing && undo && game.moves > 0;
    [this.#game, this.#playing, this.#mayGoBack] = [game, playing, mayGoBack];
    for (const tool of [this.undo, this.redo, this.#restart]) tool.hidden = !undo;
    for (const button of this.#waysBack) button.hidden = !mayGoBack;
    enable(this.undo, mayGoBack);
    enable(this.#restart, mayGoBack);
    enable(this.redo, playing && undo && game.redoMove !== null);
    enable(this.#giveUp, playing);
  }

  offerToFinish() {
    const possible = this.#playing && Boolean(this.#game?.finish().length);
    if (possible && this.finish.hidden)
      this.#screen.announce(t("The rest plays itself. Press F to finish."));
    this.finish.hidden = !possible;
  }

  warnIfStuck() {
    const stuck = this.#playing && Boolean(this.#game?.stuck);
    if (!stuck) this.#hideNotice();
    else if (!this.#warned) {
      this.stuckNotice.hidden = false;
      this.#screen.announce(
        this.#mayGoBack
          ? t("You are stuck. You can undo, restart or give up.")
          : t("You are stuck. You can give up."),
      );
    }
    this.#warned = stuck;
  }

  #hideNotice() {
    const hadFocus = this.stuckNotice.contains(document.activeElement);
    if (hadFocus) (this.undo.hidden ? this.#giveUp : this.undo).focus();
    this.stuckNotice.hidden = true;
  }

  #redo() {
    const move = this.#game?.redoMove;
    if (move) this.#screen.act(move);
  }

  async #askRestart() {
    const question = {
      title: t("Restart this deal?"),
      message: t("The cards go back to how they were dealt. The clock keeps running."),
      action: t("Restart"),
    };
    const littleToLose = (this.#game?.moves ?? 0) < ASK_RESTART_FROM;
    if (littleToLose || (await confirm(question))) this.#screen.act({ type: "restart" });
  }
}
