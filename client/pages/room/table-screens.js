// The screens that a newcomer does not need in order to take a seat. They come late.

import { watch } from "../../watching/watch.js";
import { warmUp } from "./lobby/warm-up.js";
import { held } from "./racing/held.js";
import { racing } from "./racing/racing.js";
import { playOn } from "./results/play-on.js";
import { results } from "./results/results.js";

/** @import { RoomLink } from "../../net/room.js" */
/** @import { ScreenChoice } from "./screens.js" */

/** @param {RoomLink} link @param {ScreenChoice} choice */
export function tableScreens(link, choice) {
  const playingOn = playOn(link, choice);
  return {
    "warm-up": warmUp(link, () => choice.warmUp(false)),
    "play-on": playingOn,
    held: held(link, choice),
    table: racing(link),
    watch: watch(link),
    results: results(link, () => choice.dismissResults(), playingOn.offer),
  };
}
