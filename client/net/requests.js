import { ANSWER_TIMEOUT_MS, Refusal, SEARCH_TIMEOUT_MS } from "./api.js";

/** @import { Message } from "./protocol.js" */
/** @import { LastingSocket } from "./socket.js" */

/**
 * Messages that await an `ok` or an `error`. One made while the socket is down waits a little for
 * it. None is ever sent twice: a chat line might show twice.
 */
export class Requests {
  #socket;
  #lastId = 0;
  /** @type {Map<number, {unsent: object | null, settle: (refusal?: Refusal) => void}>} */
  #open = new Map();

  /** @param {LastingSocket} socket */
  constructor(socket) {
    this.#socket = socket;
  }

  /**
   * @param {{type: string}} message
   * @returns {Promise<void>} Fails with a `Refusal`.
   */
  ask(message) {
    const id = ++this.#lastId;
    const patience = message.type === "hint" ? SEARCH_TIMEOUT_MS : ANSWER_TIMEOUT_MS;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => settle(Refusal.unreachable()), patience);
      const settle = (/** @type {Refusal | undefined} */ refusal) => {
        clearTimeout(timer);
        this.#open.delete(id);
        if (refusal) reject(refusal);
        else resolve();
      };
      this.#open.set(id, { unsent: { ...message, id }, settle });
      this.#sendWaiting();
    });
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "snapshot") this.#sendWaiting();
    if (message.type === "ok") this.#open.get(message.id)?.settle();
    if (message.type === "error" && message.id) {
      this.#open.get(message.id)?.settle(Refusal.from(message));
    }
  }

  #sendWaiting() {
    if (!this.#socket.live) return;
    for (const request of this.#open.values()) {
      if (request.unsent) this.#socket.send(request.unsent);
      request.unsent = null;
    }
  }
}
