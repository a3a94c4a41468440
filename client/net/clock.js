/** The server's time, kept without the device's own clock, which may be wrong or be reset. */
export class ServerClock {
  #offset = 0;
  #doubt = Infinity;

  now() {
    return performance.now() + this.#offset;
  }

  /**
   * Learns from a reading that has just arrived. The quickest round trip is trusted most, until a
   * reading contradicts it, as one does after the device has slept.
   * @param {number} reading
   * @param {number} [roundTrip] Unknown for a reading that nobody asked for.
   */
  observe(reading, roundTrip = Infinity) {
    const ahead = this.now() - reading;
    if (ahead >= 0 && ahead <= roundTrip && roundTrip >= this.#doubt) return;
    const travel = Number.isFinite(roundTrip) ? roundTrip / 2 : 0;
    this.#offset = reading + travel - performance.now();
    this.#doubt = roundTrip;
  }
}
