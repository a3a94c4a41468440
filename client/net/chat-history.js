/** @import { ChatLine } from "./protocol.js" */

/** Reactions are counted apart, so that a flurry of them pushes out nothing that was typed. */
const [TYPED_KEPT, REACTIONS_KEPT] = [200, 50];

/**
 * Adds a line, and drops the oldest of its kind if there are then too many.
 * @param {ChatLine[]} chat
 * @param {ChatLine} line
 */
export function addChatLine(chat, line) {
  chat.push(line);
  const alike = chat.filter(({ reaction }) => reaction === line.reaction);
  if (alike.length > (line.reaction ? REACTIONS_KEPT : TYPED_KEPT)) {
    chat.splice(chat.indexOf(alike[0]), 1);
  }
}
