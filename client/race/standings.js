import { formatTime } from "../ui/format.js";

/** @import { Outcome, Racer, Snapshot } from "../net/protocol.js" */

/**
 * @typedef {object} Placing
 * @property {string} name
 * @property {boolean} bot
 * @property {number} place
 * @property {boolean} leads Nobody does while first place is shared.
 * @property {boolean} away
 * @property {boolean} cutShort Whether the host has ended the race.
 */

/** @typedef {Racer & Placing} Standing */

/** Later than any finishing time, and unlike `Infinity` it can be taken from itself. */
const NOT_YET = Number.MAX_SAFE_INTEGER;

/** @type {Record<Outcome, string>} */
const OUTCOME_WORDS = {
  finished: "Finished",
  resigned: "Gave up",
  stuck: "Stuck",
  timed_out: "Out of time",
};

/** @param {Outcome} outcome @param {boolean} cutShort Whether the host ended the race. */
export const outcomeWords = (outcome, cutShort) =>
  cutShort && outcome === "timed_out" ? "Stopped" : OUTCOME_WORDS[outcome];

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
    cutShort: room.cut_short,
  }));
}

/**
 * How a racer's run ended, or that they are away; nothing while they play.
 * @param {Standing} standing
 */
export function noteOn({ outcome, time_ms, away, cutShort }) {
  if (time_ms !== undefined) return formatTime(time_ms);
  return outcome ? outcomeWords(outcome, cutShort) : away ? "Away" : "";
}

/** Positive when `a` is behind `b`. @param {Racer} a @param {Racer} b */
function lag(a, b) {
  return b.home - a.home || (a.time_ms ?? NOT_YET) - (b.time_ms ?? NOT_YET);
}
