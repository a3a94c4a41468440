import { Stored } from "../ui/storage.js";

/**
 * What one tab means to do in a room, which lets a reload carry on without asking.
 * - `join`: take a seat on arriving, as the room's maker does.
 * - `start`: the same, and then start the race.
 * - `play`: it holds the seat, and takes it again on each connection.
 * - `watch`: it chose to, and is not asked again.
 * - `displaced`: it held the seat until another tab took it.
 * @typedef {"join" | "start" | "play" | "watch" | "displaced"} Stance
 */

/**
 * @param {string} code
 * @returns {Stored<Stance>}
 */
export function stanceIn(code) {
  return new Stored(`stance:${code}`, {
    version: 1,
    valid: (stance) => ["join", "start", "play", "watch", "displaced"].includes(stance),
    perTab: true,
  });
}
