// The ways into the first lesson, which is itself fetched only when it is opened.

import { t } from "../i18n/index.js";
import { identity } from "../net/identity.js";
import { el } from "../ui/dom.js";
import { Stored } from "../ui/storage.js";
import { report } from "../ui/toast.js";

/** @type {Stored<true>} */
const offered = new Stored("lesson-offered", { version: 1, valid: (value) => value === true });

/** What practice keeps, read here only as signs of earlier play. */
const PRACTICE = [
  new Stored("records", { version: 1, valid: () => true }),
  new Stored("practice", { version: 1, valid: ({ steps }) => steps.length > 0 }),
];

/** One page's way into the lesson. The page calls `withdraw` when something else needs the screen. */
export class LessonOffer {
  /** The offer to a newcomer, hidden until `offerOnce` finds one. */
  element = el(
    "div",
    { class: "lesson-offer", role: "group", "aria-label": t("First lesson"), hidden: true },
    el("p", {}, t("New to FreeCell?")),
    el("button", { class: "primary", onclick: () => this.open() }, t("Learn in a minute")),
    el("button", { class: "quiet", onclick: () => this.withdraw() }, t("No thanks")),
  );
  /** Counts withdrawals, so that an answer which comes after one is dropped. */
  #turn = 0;
  #askedIn = -1;
  /** @type {HTMLDialogElement | undefined} */
  #lesson;

  /** Says whether the lesson is of use for a game. It teaches FreeCell. @param {{hidden: boolean}} variant */
  static suits({ hidden }) {
    return !hidden;
  }

  /** Shows the offer, unless this browser has seen it or its player has played before. */
  async offerOnce() {
    const turn = this.#turn;
    if (this.#askedIn === turn) return;
    this.#askedIn = turn;
    if (offered.read() || PRACTICE.some((each) => each.read())) return;
    const raced = await hasRaced();
    if (turn !== this.#turn) return;
    offered.write(true);
    this.element.hidden = raced;
  }

  open() {
    this.withdraw();
    const turn = this.#turn;
    const opening = import("./lesson.js").then(({ openLesson }) => {
      if (turn !== this.#turn) return;
      offered.write(true);
      this.#lesson = openLesson();
    });
    return report(opening);
  }

  /** Takes away the offer and the lesson, even one that is still on its way. */
  withdraw() {
    this.#turn++;
    this.element.hidden = true;
    this.#lesson?.close();
  }
}

/** Races may have been on another device, so the server is asked. Without it, the answer is no. */
async function hasRaced() {
  try {
    if (identity.player === undefined) await identity.load();
    if (!identity.player) return false;
    return (await identity.ask("GET", `players/${identity.player.id}/races?limit=1`)).total > 0;
  } catch {
    return false;
  }
}
