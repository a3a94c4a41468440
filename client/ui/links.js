import { el } from "./dom.js";

/** @import { Person } from "../net/protocol.js" */

/** @param {string} race @param {string} player */
export const replayAddress = (race, player) => `races/${race}#player=${player}`;

/** @param {string} player */
export const profileAddress = (player) => `players/${player}`;

/** @param {Person} person */
export const profileLink = ({ id, name }) =>
  el("a", { href: profileAddress(id) }, el("bdi", {}, name));
