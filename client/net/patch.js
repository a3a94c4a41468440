/** @import { Patch, Snapshot } from "./protocol.js" */

/**
 * Returns the state with a patch applied.
 * @param {Snapshot} state
 * @param {Patch} patch
 * @returns {Snapshot}
 */
export function patched(state, { snapshot, room, players, unseated }) {
  const seated = new Map([...state.room.players, ...players].map((each) => [each.id, each]));
  for (const id of unseated) seated.delete(id);
  return { ...state, ...snapshot, room: { ...state.room, players: [...seated.values()], ...room } };
}
