// SHAKE256 (FIPS 202), as far as a shuffle needs it. Web Crypto lacks it, and practice works offline.

const RATE_BYTES = 136;
const LANES = 25;
const ROUNDS = 24;

/** @param {bigint} lane @param {number} bits */
const rotated = (lane, bits) =>
  BigInt.asUintN(64, (lane << BigInt(bits)) | (lane >> BigInt(64 - bits)));

/**
 * Gives the first 136 bytes of a message's digest.
 * @param {Uint8Array} message Shorter than 136 bytes.
 */
export function shake256(message) {
  const bytes = new Uint8Array(8 * LANES);
  bytes.set([...message, 0x1f]);
  bytes[RATE_BYTES - 1] |= 0x80;
  const view = new DataView(bytes.buffer);
  const lanes = Array.from({ length: LANES }, (_, index) => view.getBigUint64(8 * index, true));
  permuted(lanes).forEach((lane, index) => view.setBigUint64(8 * index, lane, true));
  return bytes.slice(0, RATE_BYTES);
}

/** Applies Keccak-f[1600]. The lane at (x, y) has the index x + 5y. @param {bigint[]} lanes */
function permuted(lanes) {
  let register = 1;
  for (let round = 0; round < ROUNDS; round++) {
    // Theta.
    const parity = [0, 1, 2, 3, 4].map(
      (x) => lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20],
    );
    const mixed = lanes.map(
      (lane, at) => lane ^ parity[(at + 4) % 5] ^ rotated(parity[(at + 1) % 5], 1),
    );
    // Rho and pi.
    const moved = [...mixed];
    for (let [step, x, y] = [1, 1, 0]; step < LANES; step++) {
      const lane = rotated(mixed[x + 5 * y], ((step * (step + 1)) / 2) % 64);
      [x, y] = [y, (2 * x + 3 * y) % 5];
      moved[x + 5 * y] = lane;
    }
    // Chi.
    lanes = moved.map((lane, at) => {
      const row = at - (at % 5);
      return lane ^ (~moved[row + ((at + 1) % 5)] & moved[row + ((at + 2) % 5)]);
    });
    // Iota.
    for (let bit = 0; bit < 7; bit++) {
      if (register & 1) lanes[0] ^= 1n << BigInt(2 ** bit - 1);
      register = (register << 1) ^ (register & 0x80 ? 0x171 : 0);
    }
  }
  return lanes;
}
