import { formatTime } from "../ui/format.js";

/** @import { Outcome, Racer, Snapshot } from "../net/protocol.js" */

/**
 * @typedef {Racer & {name: string, bot: boolean, place: number, leads: boolean, away: boolean}} Standing
 *   Nobody `leads` while first place is shared.
 */

/** Later than any finishing time, and unlike `Infinity` it can be taken from itself. */
const NOT_YET = Number.MAX_SAFE_INTEGER;

/** @type {Record<Outcome, string>} */
export const OUTCOME_WORDS = {
  finished: "Finished",
  resigned: "Gave up",
  stuck: "Stuck",
  timed_out: "Out of time",
};

/**
 * The racers in their starting order, placed as they would be if the race ended now.
 * @param {Snapshot} state
 * @returns {Standing[]}
 */
export function standingsOf({ race, racers, room }) {
  const entrants = new Map(race?.entrants.map((entrant) => [entrant.id, entrant]));
  const present = new Set(room.players.filter((each) => each.present).map(({ id }) => id));
  return racers.map((racer) => ({
    ...racer,
    name: entrants.get(racer.player)?.name ?? "",
    bot: entrants.get(racer.player)?.bot ?? false,
    place: 1 + racers.filter((other) => lag(other, racer) < 0).length,
    leads: racers.length > 1 && racers.every((other) => other === racer || lag(other, racer) > 0),
    away: !racer.outcome && !present.has(racer.player),
  }));
}

/**
 * How a racer's run ended, or that they are away; nothing while they play.
 * @param {Standing} standing
 */
export function noteOn({ outcome, time_ms, away }) {
  if (time_ms !== undefined) return formatTime(time_ms);
  return outcome ? OUTCOME_WORDS[outcome] : away ? "Away" : "";
}

/** Positive when `a` is behind `b`. @param {Racer} a @param {Racer} b */
function lag(a, b) {
  return b.home - a.home || (a.time_ms ?? NOT_YET) - (b.time_ms ?? NOT_YET);
}
