import { ANSWER_TIMEOUT_MS, Refusal } from "../../net/api.js";
import { identity } from "../../net/identity.js";

/**
 * Strikes a race from a room's tables, as its host. The socket only watches, so that it takes the
 * seat from no other tab, and lasts for this one command, so that no lobby waits for it.
 * @param {string} code
 * @param {string} race
 * @returns {Promise<void>} Fails with a `Refusal`.
 */
export function voidRace(code, race) {
  const url = new URL(`api/v1/rooms/${code}/socket?watch=1`, document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  const { token } = identity;
  const socket = new WebSocket(url, token ? ["freecell-race", `bearer.${token}`] : []);
  const command = JSON.stringify({ type: "void", race, id: 1 });
  /** @type {Promise<void>} */
  const answered = new Promise((resolve, reject) => {
    const giveUp = () => reject(Refusal.unreachable());
    setTimeout(giveUp, ANSWER_TIMEOUT_MS);
    socket.addEventListener("close", giveUp);
    socket.addEventListener("message", () => socket.send(command), { once: true });
    socket.addEventListener("message", ({ data }) => {
      const { type, code, message } = JSON.parse(data);
      if (type === "ok") resolve();
      if (type === "error") reject(new Refusal(code, message));
    });
  });
  return answered.finally(() => socket.close());
}
