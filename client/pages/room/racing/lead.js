/** How long someone must stay ahead before it is news. */
const HELD_MS = 2_000;
/** A close race would otherwise talk over a racer's own moves. */
const TOLD_EVERY_MS = 15_000;

/** Decides which changes of the lead are worth telling: a see-saw has none. */
export class Lead {
  /** The last leader who was told of. @type {string | undefined} */
  holder;
  #toldAt = -Infinity;
  /** @type {{player?: string, since: number}} */
  #ahead = { since: 0 };

  /**
   * Says whether the lead has now passed to this player.
   * @param {string | undefined} player Whoever is ahead, unless first place is shared.
   * @param {number} now
   */
  passesTo(player, now) {
    if (player !== this.#ahead.player) this.#ahead = { player, since: now };
    if (!player || player === this.holder) return false;
    if (now - this.#ahead.since < HELD_MS || now - this.#toldAt < TOLD_EVERY_MS) return false;
    [this.holder, this.#toldAt] = [player, now];
    return true;
  }
}
