import { signedOutWords } from "../account/signed-out.js";
import { Stored } from "../ui/storage.js";
import { Refusal, api } from "./api.js";

/** @import { Method } from "./api.js" */
/** @import { Person, SignOutReason } from "./protocol.js" */

/** @type {Stored<string>} */
const tabToken = new Stored("tab-token", {
  version: 1,
  valid: (token) => /^[\w.-]+$/.test(token),
  perTab: true,
});

/**
 * Who is at this tab: the browser's player, whose cookie no script can read, unless the tab has
 * joined as another player and so holds a token of its own.
 */
class Identity {
  /** Undefined until loaded; null for a visitor who has given no name. @type {Person | null | undefined} */
  player;
  banned = false;
  /** Why this tab has no player, if it had one. @type {SignOutReason | null} */
  signedOut = null;

  get token() {
    return tabToken.read();
  }

  /**
   * Calls the HTTP API as this player.
   * @param {Method} method
   * @param {string} path
   * @param {object} [body]
   */
  async ask(method, path, body) {
    try {
      return await api(method, path, { body, token: this.token });
    } catch (error) {
      const { code } = /** @type {Refusal} */ (error);
      if (!this.player || (code !== "no_identity" && code !== "bad_token")) throw error;
      await this.load();
      throw this.signedOut ? new Refusal(code, signedOutWords(this.signedOut).title) : error;
    }
  }

  async load() {
    try {
      const me = await api("GET", "me", { token: this.token });
      // A browser that signs out or deletes its player loses its cookie, and with it the reason.
      const lost = this.signedOut ?? (this.player ? "here" : null);
      this.signedOut = me.player ? null : (me.signed_out ?? lost);
      [this.player, this.banned] = [me.player, me.banned];
    } catch (error) {
      const { code, reason } = /** @type {Refusal} */ (error);
      if (!this.token || code !== "bad_token") throw error;
      this.noteSignOut(reason);
      tabToken.write(null);
      await this.load();
    }
  }

  /** @param {string | undefined} reason As the server gave it with a refusal. */
  noteSignOut(reason) {
    this.signedOut = /** @type {SignOutReason | undefined} */ (reason) ?? this.signedOut;
  }

  /**
   * Makes a player of this name, or renames the one that there is.
   * @param {string} name
   */
  async goBy(name) {
    const wasNameless = this.player === null;
    await this.load();
    if (!this.player) {
      await api("POST", "players", { body: { name } });
      await this.load();
      if (!this.player) await this.becomeAnother(name); // Cookies are blocked.
    } else if (this.player.name !== name) {
      // If another tab has made the browser's player meanwhile, this name means someone else.
      if (wasNameless) await this.becomeAnother(name);
      else this.player = (await this.ask("PATCH", "me", { name })).player;
    }
  }

  /**
   * Makes a player for this tab alone.
   * @param {string} name
   */
  async becomeAnother(name) {
    const { token, ...player } = await api("POST", "players", { body: { name, cookie: false } });
    tabToken.write(token);
    [this.player, this.signedOut] = [player, null];
  }

  /**
   * Makes this browser the player whose link or recovery key this is.
   * @param {{secret: string} | {key: string}} proof
   */
  async signIn(proof) {
    const { token, ...player } = await api("POST", "sign-in", { body: proof });
    tabToken.write(null);
    // A link is spent by now, so its token is kept unless the cookie is seen to work.
    await this.load().catch(() => (this.player = null));
    if (this.player?.id !== player.id) tabToken.write(token);
    [this.player, this.signedOut] = [player, null];
  }
}

export const identity = new Identity();
