// The deals that this browser has had help with. Knowing a win outlasts the attempt that showed it.

import { Stored } from "../ui/storage.js";

/** @typedef {{variant: string, cells: number, deal: number | null}} Deal */

const DEALS_KEPT = 500;

/** @type {Stored<string[]>} */
const stored = new Stored("helped", { version: 1, valid: Array.isArray });

/** @param {Deal} deal */
const keyOf = ({ variant, cells, deal }) => `${variant}/${cells}/${deal}`;

/** @param {Deal} deal */
export const hadHelpWith = (deal) => stored.read()?.includes(keyOf(deal)) ?? false;

/** @param {Deal} deal */
export function noteHelpWith(deal) {
  if (deal.deal === null || hadHelpWith(deal)) return;
  stored.write([...(stored.read() ?? []), keyOf(deal)].slice(-DEALS_KEPT));
}
