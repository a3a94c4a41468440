import { loadedGame } from "../../games/index.js";
import { cellsOf } from "../../net/games.js";
import { Timeline } from "../../replay/timeline.js";

/** @import { RaceReport, Result } from "../../net/protocol.js" */

/** One racer's game in a race. The race's game must have been loaded. */
export class Replay extends Timeline {
  /** @param {RaceReport} report @param {Result} result @param {number} index Among the replays. */
  constructor({ settings, deal, played }, result, index) {
    const { variant, autoplay } = settings;
    const endsAt = result.ended_ms ?? 0;
    super(
      () => loadedGame(variant, cellsOf(settings, result)).start(deal, { autoplay }),
      played.filter(({ player }) => player === result.player).sort((a, b) => a.n - b.n),
      { startsAt: Math.min(result.wait_ms ?? 0, endsAt), endsAt },
    );
    this.index = index;
    // A race from before emblems has them by place.
    this.result = { ...result, emblem: result.emblem ?? index };
  }
}
