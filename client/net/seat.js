import { Stored } from "../ui/storage.js";
import { changeQuickMatch } from "./entering.js";
import { stanceIn } from "./stance.js";

/** @import { Refusal } from "./api.js" */
/** @import { Snapshot } from "./protocol.js" */
/** @import { RoomLink } from "./room.js" */
/** @import { Stance } from "./stance.js" */

/** Decides when this tab asks for its player's seat, and remembers that over a reload. */
export class SeatClaim {
  #link;
  #stance;
  /** Tells this page's sockets from all others. A copy of a tab gets its own, as a reload does. */
  #claim = crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** The claim under which this tab last held the seat. @type {Stored<string>} */
  #heldAs;
  #connecting = false;

  /** @param {RoomLink} link @param {string} code */
  constructor(link, code) {
    this.#link = link;
    this.#stance = stanceIn(code);
    const valid = (/** @type {unknown} */ claim) => typeof claim === "string";
    this.#heldAs = new Stored(`claim:${code}`, { version: 1, valid, perTab: true });
  }

  get stance() {
    return this.#stance.read();
  }

  /** @param {Stance | null} stance */
  decide(stance) {
    this.#stance.write(stance);
  }

  /**
   * Notes that a socket is being opened, and gives its query. It takes the seat only for a tab that
   * held it, and only if no other has held it since.
   * @returns {Record<string, string>}
   */
  connect() {
    this.#connecting = true;
    const [claim, resume] = [this.#claim, this.#heldAs.read()];
    if (this.#link.stance !== "play") return { claim, watch: "1" };
    return resume ? { claim, resume } : { claim };
  }

  /**
   * Acts on what the server says of the seat.
   * @param {Snapshot} state
   * @param {boolean} arriving Whether this is the first that the page has heard.
   */
  follow(state, arriving) {
    const { stance } = this;
    const wanted = this.#wants(state, arriving);
    this.#connecting = false;
    if (state.seat === "here") {
      this.#heldAs.write(this.#claim);
      this.decide("play");
      if (stance === "start") this.#start(state).catch((refusal) => this.#tell(refusal));
    } else if (wanted) {
      this.decide("join");
      this.#sit(state, stance === "start").catch((refusal) => {
        this.#link.decide(null);
        this.#tell(refusal);
      });
    } else if (state.seat !== null) {
      if (stance === "play") this.decide("displaced");
    } else if (stance !== "watch") {
      this.decide(null);
    }
  }

  /** @param {Snapshot} state @param {boolean} arriving */
  #wants({ seat, room, why_unseated }, arriving) {
    const { stance } = this;
    if (stance === "join" || stance === "start") return true;
    if (seat === "vacant" && arriving) return stance !== "watch";
    if (stance !== "play") return false;
    // A new socket that was not given the seat was refused it: another tab may only be reloading.
    if (seat === "vacant") return !this.#connecting;
    return why_unseated === "dropped" && (room.phase === "lobby" || room.phase === "countdown");
  }

  /** @param {Refusal} refusal */
  #tell({ message }) {
    this.#link.dispatchEvent(new CustomEvent("notice", { detail: message }));
  }

  /** Starts a race, unless sitting down did, or one was under way. @param {Snapshot | null} state */
  async #start(state) {
    const phase = state?.room.phase;
    if (phase === "lobby" || phase === "results") await this.#link.ask({ type: "start" });
  }

  /** @param {Snapshot} state @param {boolean} thenStart */
  async #sit({ room }, thenStart) {
    try {
      await this.#link.sit();
      if (thenStart) await this.#start(this.#link.state);
    } catch (refusal) {
      const crowdedOut =
        room.can?.includes("find_rivals") && /** @type {Refusal} */ (refusal).code === "room_full";
      if (!crowdedOut || !(await changeQuickMatch(room.code, () => true))) throw refusal;
    }
  }
}
