import { t, translated } from "../i18n/index.js";
import { askForNewCode } from "./access.js";

/** @import { Said } from "../i18n/index.js" */

/** How long an answer from the server may take, over HTTP or the socket. */
export const ANSWER_TIMEOUT_MS = 10_000;
/** A search may wait its turn behind others, and then run for seconds. */
export const SEARCH_TIMEOUT_MS = 45_000;

/** @typedef {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} Method */

/** The server said no, or nothing. The message is written for players. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {string} [reason] Narrows the code down. */
  constructor(code, message, reason) {
    super(message);
    this.code = code;
    this.reason = reason;
  }

  /** Translates one that the server sent. @param {Said & {code: string, reason?: string}} sent */
  static from(sent) {
    return new Refusal(sent.code, translated(sent), sent.reason);
  }

  static unreachable() {
    return new Refusal("unreachable", t("The server did not answer. Check your connection."));
  }

  static slowSearch() {
    return new Refusal("slow_search", t("The search is taking too long. Try again in a moment."));
  }
}

/**
 * Gives an address in the API. It declares protocol 2: that this client ignores the values, message
 * types and fields that it does not know.
 * @param {string} path Under `api/v1/`, with any query.
 */
export function apiAddress(path) {
  return `api/v1/${path}${path.includes("?") ? "&" : "?"}protocol=2`;
}

/**
 * Calls the HTTP API, and throws only a `Refusal`. An answer with no content gives null.
 * @param {Method} method
 * @param {string} path Under `api/v1/`.
 * @param {{body?: object, token?: string | null, search?: boolean}} [options] With `search`, the
 *   solver has to work the answer out.
 * @returns {Promise<any>}
 */
export async function api(method, path, { body, token, search } = {}) {
  const signal = AbortSignal.timeout(search ? SEARCH_TIMEOUT_MS : ANSWER_TIMEOUT_MS);
  let response, answer;
  try {
    response = await fetch(apiAddress(path), {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal,
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    if (search && signal.aborted) throw Refusal.slowSearch();
    // Not JSON means a proxy or a captive portal answered in the server's place.
    throw Refusal.unreachable();
  }
  if (response.ok) return answer;
  askForNewCode(answer?.error);
  throw answer?.error ? Refusal.from(answer.error) : Refusal.unreachable();
}

/**
 * The arguments of `new WebSocket` for a room.
 * @param {string} path "rooms/CODE" or "watch/KEY".
 * @param {{token: string | null, query: Record<string, string>}} how
 */
export function socketAddress(path, { token, query }) {
  const url = new URL(apiAddress(`${path}/socket?${new URLSearchParams(query)}`), document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  return { url, protocols: token ? ["freecell-race", `bearer.${token}`] : [] };
}
