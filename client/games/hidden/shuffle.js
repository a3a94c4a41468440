// From a deal's number to the order of its cards: the twin of the server's games/shuffles.py.

import { MAX_DEAL, checkDeal, shuffled, windowsPicker } from "../../rules/deals.js";
import { shake256 } from "./shake.js";

/** @import { Card } from "../index.js" */

const LABEL = new TextEncoder().encode("FreeCell Race shuffle 1");

/** Gives a deal's faces, by id. @param {readonly Card[]} pack @param {number} deal */
export function deckOf(pack, deal) {
  checkDeal(deal, Number.MAX_SAFE_INTEGER);
  return shuffled(pack, deal > MAX_DEAL ? secretPicker(deal) : windowsPicker(deal));
}

/** @param {number} deal @returns {(left: number) => number} */
function secretPicker(deal) {
  const stream = secretBytes(deal);
  return (left) => {
    let byte;
    // The highest bytes are passed over, since they would favour the first cards.
    do byte = stream.next().value;
    while (byte >= 256 - (256 % left));
    return byte % left;
  };
}

/** @param {number} deal @returns {Generator<number, never>} */
function* secretBytes(deal) {
  const numbers = new DataView(new ArrayBuffer(12));
  numbers.setBigUint64(0, BigInt(deal));
  for (let block = 0; ; block++) {
    numbers.setUint32(8, block);
    yield* shake256(Uint8Array.of(...LABEL, ...new Uint8Array(numbers.buffer)));
  }
}
