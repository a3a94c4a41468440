/** How long anything asked of the server may take, over HTTP or the socket. */
export const ANSWER_TIMEOUT_MS = 10_000;

/** The server said no, or nothing. The message is written for players. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }

  static unreachable() {
    return new Refusal("unreachable", "The server did not answer. Check your connection.");
  }
}

/**
 * Calls the HTTP API, and throws only a `Refusal`.
 * @param {"GET" | "POST" | "PATCH"} method
 * @param {string} path Under `api/v1/`.
 * @param {{body?: object, token?: string | null}} [options]
 * @returns {Promise<any>}
 */
export async function api(method, path, { body, token } = {}) {
  let response, answer;
  try {
    response = await fetch(`api/v1/${path}`, {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
    });
    answer = await response.json();
  } catch {
    // Not JSON means a proxy or a captive portal answered in the server's place.
    throw Refusal.unreachable();
  }
  if (response.ok) return answer;
  throw answer?.error
    ? new Refusal(answer.error.code, answer.error.message)
    : Refusal.unreachable();
}
