import { noteEmblems } from "../race/emblems.js";
import { Refusal, socketAddress } from "./api.js";
import { addChatLine } from "./chat-history.js";
import { WatchedGames } from "./games.js";
import { identity } from "./identity.js";
import { Inbox } from "./inbox.js";
import { OwnGame } from "./own-game.js";
import { patched } from "./patch.js";
import { Requests } from "./requests.js";
import { SeatClaim } from "./seat.js";
import { LastingSocket } from "./socket.js";

/** @import { Message, Patch, Snapshot } from "./protocol.js" */
/** @import { Stance } from "./stance.js" */

const NO_SUCH_ROOM = 4404;
/** Rejections that say nothing against the move. The next snapshot settles what becomes of it. */
const OVERTAKEN = ["displaced", "race_over", "already_done", "wrong_race", "not_started"];

/**
 * This tab's place in a room. Fires `change` when anything public here may have changed, and these
 * `CustomEvent`s: `notice` (a sentence) when something that nobody awaits went wrong, `chat` (a
 * `ChatLine`) as it is said, and `hint` (a `Hint`). The commentary adds its `call`s.
 */
export class RoomLink extends EventTarget {
  /** The last snapshot, brought up to date. @type {Snapshot | null} */
  state = null;
  /** While this tab holds the seat of someone in the race. @type {OwnGame | null} */
  own = null;
  /** While this tab may see boards. @type {WatchedGames | null} */
  watched = null;
  /** Whether there is no such room for this tab, or its watch-only link has been revoked. */
  missing = false;
  /** Why the server sent this tab away for good. @type {{code: string, message: string} | null} */
  refusal = null;
  /** Whether the socket has failed and is not back yet. */
  lost = false;

  #path;
  /** The error that may be the server's last word. @type {RoomLink["refusal"]} */
  #lastError = null;
  #seat;
  #socket;
  #requests;

  /**
   * @param {string} code The room's code or, with `watchOnly`, the key of its watch-only link.
   * @param {{watchOnly?: boolean}} [how]
   */
  constructor(code, { watchOnly = false } = {}) {
    super();
    this.#path = `${watchOnly ? "watch" : "rooms"}/${encodeURIComponent(code)}`;
    /** Such a link takes no command, even in the host's own browser. */
    this.watchOnly = watchOnly;
    this.#seat = new SeatClaim(this, code);
    const inbox = new Inbox((message) => this.#receive(message));
    this.#socket = new LastingSocket({
      address: () => this.#address(),
      received: (message) => inbox.add(message),
      lost: () => {
        inbox.clear();
        this.lost = true;
        this.#changed();
      },
      refused: (closeCode) => {
        this.missing = closeCode === NO_SUCH_ROOM;
        if (this.missing || this.#lastError?.code === "banned") this.refusal = this.#lastError;
        // Otherwise the token was unknown, and the next attempt will find that out and drop it.
        else this.#socket.retry();
        this.#changed();
      },
    });
    this.#requests = new Requests(this.#socket);
    this.#socket.open();
  }

  get stance() {
    return this.watchOnly ? "watch" : this.#seat.stance;
  }

  /** This tab's player's id, if it has one. */
  get me() {
    return identity.player?.id;
  }

  /** The server's time. */
  now() {
    return this.#socket.clock.now();
  }

  /** @param {{type: string, [field: string]: unknown}} message */
  ask(message) {
    return this.#requests.ask(message);
  }

  /**
   * Changes who this tab is. A socket is known by its handshake, so it takes a new one.
   * @param {string} name
   * @param {{asAnother?: boolean}} [how]
   */
  async introduce(name, { asAnother = false } = {}) {
    if (!asAnother && name === identity.player?.name) return;
    await (asAnother ? identity.becomeAnother(name) : identity.goBy(name));
    this.#socket.open();
  }

  /**
   * Takes a seat, or takes this player's seat from another tab. It asks to be waited for, since a
   * phone drops its socket while the host pastes the link into a chat.
   */
  sit() {
    return this.ask({ type: "join", wait_for_me: true });
  }

  async leave() {
    await this.ask({ type: "leave" });
    this.decide("watch");
  }

  /** @param {Stance | null} stance */
  decide(stance) {
    this.#seat.decide(stance);
    this.#changed();
  }

  async #address() {
    await identity.load();
    return socketAddress(this.#path, { token: identity.token, query: this.#seat.connect() });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "error") this.#lastError = Refusal.from(message);
    if (message.type === "error" && message.code === "signed_out") {
      identity.noteSignOut(message.reason);
    }
    const before = this.state?.room;
    if (message.type === "snapshot") this.#replace(message);
    else if (this.state && message.type === "patch") this.#patch(this.state, message);
    else if (this.state) this.#advance(this.state, message);
    if (this.state && this.state.room !== before) noteEmblems(this.state.room);
    // After the snapshot's own resending, so that a resignation cannot overtake waiting moves.
    this.#requests.receive(message);
    this.#changed();
  }

  /** @param {Snapshot} snapshot */
  #replace(snapshot) {
    const arriving = this.state === null;
    const { race } = (this.state = snapshot);
    this.lost = false;
    this.watched = race && snapshot.sees_boards ? new WatchedGames(race) : null;
    this.watched?.follow(snapshot.played, snapshot.shown);
    this.#resumeGame(snapshot);
    this.#reconcile(snapshot);
    if (!this.watchOnly) this.#seat.follow(snapshot, arriving);
  }

  /** @param {Snapshot} before @param {Patch} patch */
  #patch(before, patch) {
    const state = (this.state = patched(before, patch));
    this.#resumeGame(state);
    // Otherwise `you` is as old as the last snapshot.
    if (patch.snapshot.you) this.#reconcile(state);
    if (!this.watchOnly && Object.keys(patch.snapshot).length) this.#seat.follow(state, false);
  }

  /** @param {Snapshot} snapshot */
  #resumeGame({ race, racers, room, you }) {
    const racer = racers.find(({ player }) => player === this.me);
    if (room.phase !== "racing" || this.own?.race.id !== race?.id) this.own?.forget();
    if (!race || race.withheld || !you || !racer) {
      this.own = null;
      return;
    }
    if (this.own?.race.id !== race.id) {
      this.own = new OwnGame(race, (message) => this.#socket.send(message));
    }
  }

  /** @param {Snapshot} snapshot */
  #reconcile({ room, you, shown }) {
    this.own?.learn(shown);
    if (you && room.phase === "racing") this.own?.reconcile(you.moves);
  }

  /** @param {Snapshot} state @param {Message} message */
  #advance(state, message) {
    if ("race" in message && message.race !== state.race?.id) return;
    switch (message.type) {
      case "room":
        state.room = message.room;
        break;
      case "progress": {
        const changed = new Map(message.racers.map((racer) => [racer.player, racer]));
        state.racers = state.racers.map((racer) => changed.get(racer.player) ?? racer);
        break;
      }
      case "ack":
        this.own?.learn(message.shown);
        break;
      case "played":
        this.watched?.follow(message.moves, message.shown);
        break;
      case "chat":
        addChatLine(state.chat, message);
        this.#announce("chat", message);
        break;
      case "hint":
        this.#announce("hint", message);
        break;
      case "spectators":
        state.spectators = message.count;
        break;
      case "displaced":
        this.#seat.decide("displaced");
        break;
      case "rejected":
        if (message.code === "conflict") {
          this.#socket.retry(); // For a snapshot, and with it the stored list.
        } else if (!OVERTAKEN.includes(message.code)) {
          this.own?.dropFrom(message.n);
          this.#announce("notice", Refusal.from(message).message);
        }
        break;
    }
  }

  /** @param {"notice" | "chat" | "hint"} type @param {unknown} detail */
  #announce(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
