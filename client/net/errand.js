import { ANSWER_TIMEOUT_MS, Refusal, socketAddress } from "./api.js";

/** @import { Message, Room } from "./protocol.js" */

/**
 * Visits a room for just long enough to give it some commands, each once the last has been obeyed.
 * Unless told to join, it takes the seat from no other tab.
 * @param {string} code
 * @param {string | null} token Null for the browser's own player.
 * @param {object[]} commands
 * @returns {Promise<Room>} The room as last seen. Fails with a `Refusal`.
 */
export function errand(code, token, commands) {
  const { url, protocols } = socketAddress(`rooms/${code}`, { token, query: { watch: "1" } });
  const socket = new WebSocket(url, protocols);
  let [sent, timer] = [0, 0];
  /** @type {Room} */
  let room;

  return new Promise((resolve, reject) => {
    const giveUp = () => reject(Refusal.unreachable());
    const bePatient = () => {
      clearTimeout(timer);
      timer = setTimeout(giveUp, ANSWER_TIMEOUT_MS);
    };
    const sendNext = () => {
      if (sent === commands.length) return resolve(room);
      socket.send(JSON.stringify({ ...commands[sent], id: ++sent }));
      bePatient();
    };
    socket.addEventListener("close", giveUp);
    socket.addEventListener("message", ({ data }) => {
      /** @type {Message} */
      const message = JSON.parse(data);
      if (message.type === "error") reject(Refusal.from(message));
      if (message.type === "snapshot") room = message.room;
      if (message.type === "ok" || (message.type === "snapshot" && sent === 0)) sendNext();
    });
    bePatient();
  }).finally(() => {
    clearTimeout(timer);
    socket.close();
  });
}
