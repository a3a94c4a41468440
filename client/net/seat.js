import { stanceIn } from "./stance.js";

/** @import { Snapshot } from "./protocol.js" */
/** @import { RoomLink } from "./room.js" */
/** @import { Stance } from "./stance.js" */

/** Decides when this tab asks for its player's seat, and remembers that over a reload. */
export class SeatClaim {
  #link;
  #stance;
  #leaving = false;

  /** @param {RoomLink} link @param {string} code */
  constructor(link, code) {
    this.#link = link;
    this.#stance = stanceIn(code);
  }

  get stance() {
    return this.#stance.read();
  }

  /** @param {Stance | null} stance */
  decide(stance) {
    this.#stance.write(stance);
  }

  async leave() {
    this.#leaving = true;
    await this.#link.ask({ type: "leave" }).finally(() => (this.#leaving = false));
  }

  /**
   * Acts on what the server says of the seat.
   * @param {Snapshot} state
   * @param {boolean} arriving Whether this is the first that the page has heard.
   */
  follow({ seat, room }, arriving) {
    const { stance } = this;
    if (seat === "here") return this.#stance.write("play");
    // A seat that falls vacant later is left alone: its tab may only be reloading.
    const ours = seat === "vacant" && (stance === "play" || (arriving && stance !== "watch"));
    const unseated = seat === null && stance === "play" && !this.#leaving;
    // A quick match has no host: it only drops those whose connection fails.
    if (ours || stance === "join" || (unseated && room.kind === "quick")) {
      this.#stance.write("join");
      this.#link.sit().catch((refusal) => {
        this.#link.decide(null);
        this.#link.dispatchEvent(new CustomEvent("notice", { detail: refusal.message }));
      });
    } else if (unseated && room.host !== this.#link.me) {
      this.#stance.write("removed");
    } else if (seat === null && stance !== "watch" && stance !== "removed") {
      this.#stance.write(null);
    }
  }
}
