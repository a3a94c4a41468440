import { t, tn } from "../i18n/index.js";
import { el, setText } from "../ui/dom.js";
import { formatClock } from "../ui/format.js";

/** @import { Game } from "../games/index.js" */

const CLOCK_TICK_MS = 200;
const MESSAGE_MS = 4000;
const ANNOUNCEMENTS_KEPT = 4;

/** The words and figures around the table. */
export class Readouts {
  label = el("h1", { class: "play-label", tabindex: -1 });
  time = el("span", { class: "play-clock", role: "timer", "aria-label": t("Time") });
  moves = el("span", { class: "play-moves" });
  limits = el("p", { class: "play-limits" });
  message = el("p", { class: "play-message", hidden: true, "aria-hidden": "true" });
  log = el("div", { class: "visually-hidden", role: "log", "aria-label": t("Moves and news") });
  clock = () => 0;

  #ticker = 0;
  #messageTimer = 0;

  /** @param {boolean} running */
  runClock(running) {
    const tick = () => setText(this.time, formatClock(this.clock()));
    clearInterval(this.#ticker);
    if (running) this.#ticker = setInterval(tick, CLOCK_TICK_MS);
    tick();
  }

  /** @param {Game} game */
  show({ board, moves }) {
    setText(this.moves, tn("{n} move", "{n} moves", moves));
    this.limits.replaceChildren(...board.summary((figure) => el("b", {}, `${figure}`)));
  }

  /** For screen readers only. Each is added to the last, so that none cuts another short. @param {string} text */
  announce(text) {
    this.log.append(el("p", {}, text));
    if (this.log.childElementCount > ANNOUNCEMENTS_KEPT) this.log.firstElementChild?.remove();
  }

  /** For everyone, for a moment. @param {string} text */
  tell(text) {
    this.hush();
    this.announce(text);
    this.message.textContent = text;
    this.message.hidden = false;
    this.#messageTimer = setTimeout(() => this.hush(), MESSAGE_MS);
  }

  hush() {
    clearTimeout(this.#messageTimer);
    this.message.hidden = true;
  }
}
