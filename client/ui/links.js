import { nameOf } from "../i18n/labels.js";
import { el } from "./dom.js";

/** @import { Person } from "../net/protocol.js" */

/** @param {string} race @param {string} player */
export const replayAddress = (race, player) => `races/${race}#player=${player}`;

/** @param {string} race @param {string} player */
export const learnAddress = (race, player) => `races/${race}#learn=${player}`;

/** @param {string} code */
export const clubAddress = (code) => `r/${code}/club`;

/** @param {string} player */
export const profileAddress = (player) => `players/${player}`;

/** @param {Person} person */
export const profileLink = (person) =>
  el("a", { href: profileAddress(person.id) }, el("bdi", {}, nameOf(person)));

/**
 * Where the home page opens a room for this game.
 * @param {number | null} deal Null leaves it to be drawn.
 * @param {{variant: string, cells: number}} rules
 */
export const newRaceAddress = (deal, { variant, cells }) =>
  `./?${deal ? `race=${deal}&` : ""}variant=${variant}&cells=${cells}`;
