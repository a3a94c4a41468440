import { askForNewCode } from "./access.js";
import { ServerClock } from "./clock.js";
import { catchUpWith, unknownGameIn } from "./outdated.js";

/** @import { Message } from "./protocol.js" */

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8_000;
const CONNECT_TIMEOUT_MS = 15_000;
/** A large snapshot on a slow line gives no sign of life until all of it has come. */
const LONGEST_SNAPSHOT_MS = 120_000;
const SNAPSHOT_AFTER_RESULTS_MS = 60_000;
/** Less than the silence after which a hub sends a ping of its own. */
const PING_EVERY_MS = 9_000;
const PONG_TIMEOUT_MS = 5_000;
/** A socket that slept is probably dead, and someone is now waiting for it. */
const PONG_TIMEOUT_ON_WAKING_MS = 1_500;
const FIRST_FINAL_CLOSE_CODE = 4400;
const ROOM_CLOSED_CODE = 4404;

/**
 * @typedef {object} Owner
 * @property {() => Promise<{url: URL, protocols: string[]}>} address Asked before each attempt.
 * @property {(message: Message) => void} received
 * @property {() => void} lost The socket is down, and will be tried again.
 * @property {(code: number) => void} refused It will not be tried again.
 */

/** A WebSocket that notices when it has died, and comes back. */
export class LastingSocket {
  clock = new ServerClock();
  /** Whether the server has spoken on the current socket. */
  live = false;

  #owner;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Aborted to disown an attempt, since a dead socket can take minutes to close. */
  #attempt = new AbortController();
  #failures = 0;
  #refused = false;
  #connectPatience = CONNECT_TIMEOUT_MS;
  /** Whether results have come, and the snapshot with everyone's moves may be on its way. */
  #snapshotDue = false;
  /** When each unanswered ping was sent. @type {number[]} */
  #pings = [];
  /** The next attempt, the next ping, or the end of patience: never two at once. */
  #timer = 0;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    document.addEventListener("resume", () => this.#wake());
    addEventListener("pageshow", (event) => event.persisted && this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
  }

  /** Connects now, in place of any socket that there is. */
  async open() {
    this.#drop();
    this.#refused = false;
    const { signal } = this.#attempt;
    this.#after(this.#connectPatience, () => {
      if (this.#socket?.readyState === WebSocket.OPEN) {
        this.#connectPatience = Math.min(LONGEST_SNAPSHOT_MS, 2 * this.#connectPatience);
      }
      this.retry();
    });
    const address = await this.#owner.address().catch(() => null);
    if (signal.aborted) return;
    if (!address) return this.retry();
    this.#socket = new WebSocket(address.url, address.protocols);
    this.#socket.addEventListener("message", ({ data }) => this.#hear(JSON.parse(data)), {
      signal,
    });
    this.#socket.addEventListener("close", ({ code }) => this.#closed(code), { signal });
  }

  /** Gives up on this socket, and connects again after a pause that grows with each failure. */
  retry() {
    this.#drop();
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Jitter, so that a restarted server is not met by everyone at once.
    this.#after((longest * (1 + Math.random())) / 2, () => this.open());
    this.#owner.lost();
  }

  /**
   * Sends if it can. The next snapshot shows what did not arrive.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {Message} message */
  #hear(message) {
    const unknownGame = unknownGameIn(message);
    if (unknownGame) {
      // As the server ends it for a client that declares no protocol.
      this.#owner.received(catchUpWith(unknownGame));
      return this.#closed(ROOM_CLOSED_CODE);
    }
    if (message.type === "error") askForNewCode(message);
    if (message.type === "snapshot" || message.type === "patch") this.#snapshotDue = false;
    if (message.type === "results") {
      this.#snapshotDue = true;
      if (this.#pings.length) this.#awaitPong(SNAPSHOT_AFTER_RESULTS_MS);
    } else if (message.type === "snapshot") {
      this.#connectPatience = CONNECT_TIMEOUT_MS;
      this.clock.observe(message.now);
      if (!this.live) this.#ping(PONG_TIMEOUT_MS);
      this.live = true;
    } else if (message.type === "pong") {
      this.clock.observe(message.now, performance.now() - (this.#pings.shift() ?? -Infinity));
      this.#after(PING_EVERY_MS, () => {
        // Only a socket that lasted counts as a success, or one that fails at once would spin.
        this.#failures = 0;
        this.#ping(PONG_TIMEOUT_MS);
      });
    }
    this.#owner.received(message);
  }

  /** @param {number} patience */
  #ping(patience) {
    this.#pings.push(performance.now());
    this.send({ type: "ping" });
    this.#awaitPong(this.#snapshotDue ? SNAPSHOT_AFTER_RESULTS_MS : patience);
  }

  /** @param {number} patience */
  #awaitPong(patience) {
    this.#after(patience, () => {
      this.open();
      this.#owner.lost();
    });
  }

  /** @param {number} code */
  #closed(code) {
    if (code < FIRST_FINAL_CLOSE_CODE) return this.retry();
    this.#drop();
    this.#refused = true;
    this.#owner.refused(code);
  }

  #wake() {
    if (this.#refused) return;
    this.#failures = 0;
    if (this.live) this.#ping(PONG_TIMEOUT_ON_WAKING_MS);
    else this.open();
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.#socket?.close();
    this.#socket = null;
    this.#pings = [];
    this.live = this.#snapshotDue = false;
  }

  /** @param {number} delay @param {() => void} then */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }
}
