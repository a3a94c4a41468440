import { apiAddress } from "../../net/api.js";
import { ServerClock } from "../../net/clock.js";
import { identity } from "../../net/identity.js";

/** @import { Method } from "../../net/api.js" */
/** @import { Wire } from "../../net/protocol.js" */

/** @typedef {Wire["ClubPage"]} Club */

const POLL_MS = 20_000;
/** While something is due at any moment. */
const EAGER_POLL_MS = 2_000;

/** A club as the server last showed it. It fires `change` with each new answer. */
export class ClubLink extends EventTarget {
  clock = new ServerClock();
  #timer = 0;
  #asked = 0;

  /** @param {string} code */
  static async open(code) {
    return new ClubLink(await identity.ask("GET", `clubs/${code}`));
  }

  /** @param {Club} club */
  constructor(club) {
    super();
    this.club = club;
    this.clock.observe(club.now);
    this.#pollLater();
    document.addEventListener("visibilitychange", () => this.#poll());
  }

  get hosting() {
    return this.club.role === "owner" || this.club.role === "cohost";
  }

  /** Gives the address of one of the club's files. @param {string} path */
  file(path) {
    return apiAddress(`clubs/${this.club.code}${path}`);
  }

  /**
   * Calls one of the club's routes, each of which answers with the whole club.
   * @param {Method} method
   * @param {string} path Under the club's own.
   * @param {object} [body]
   */
  async ask(method, path, body) {
    const turn = ++this.#asked;
    try {
      const club = await identity.ask(method, `clubs/${this.club.code}${path}`, body);
      // A poll that was overtaken would bring back what has just been changed.
      if (method === "GET" && turn !== this.#asked) return;
      this.club = club;
      this.clock.observe(club.now);
      this.dispatchEvent(new Event("change"));
    } finally {
      this.#pollLater();
    }
  }

  #poll() {
    // The page stands as it is until an answer comes.
    if (!document.hidden) this.ask("GET", "").catch(() => null);
  }

  #pollLater() {
    const { next, plans, webhook } = this.club;
    const moments = next.map(({ way_in, plan, starts_at, closes_at }) => {
      if (way_in === "wait") return plans.find(({ id }) => id === plan)?.doors_at ?? starts_at;
      return plan ? starts_at : closes_at;
    });
    const due = webhook?.delivery === "waiting" ? 0 : Math.min(...moments) - this.clock.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#poll(), Math.min(POLL_MS, Math.max(EAGER_POLL_MS, due)));
  }
}
