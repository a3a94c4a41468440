import { variantOf } from "../games/catalogue.js";
import { t, tc } from "../i18n/index.js";
import { nameOf } from "../i18n/labels.js";
import { inDanger } from "./knockout.js";
import { FULL_PROGRESS } from "./progress.js";
import { endingOf, placeOf } from "./statuses.js";

/** @import { Handicap, Racer, Snapshot, Status, Team } from "../net/protocol.js" */

/**
 * @typedef {object} Placing
 * @property {string} name
 * @property {boolean} bot
 * @property {Handicap} [handicap]
 * @property {Team} [team]
 * @property {boolean} endangered They would go out of the knockout if the race ended now.
 * @property {number} place For sorting. Show it only if they are `placed`.
 * @property {boolean} placed
 * @property {number} way Their progress, which is always known.
 * @property {boolean} leads Nobody does while first place is shared.
 * @property {Status} [status] How their race ended, or that they are away. Unset while they play.
 */

/** @typedef {Racer & Placing} Standing */

/** Later than any finishing time, and unlike `Infinity` it can be taken from itself. */
const NOT_YET = Number.MAX_SAFE_INTEGER;

/**
 * The racers in their starting order, placed by how far they have come. Once the race has ended,
 * its results place them, which may go by cards home.
 * @param {Snapshot} state
 * @returns {Standing[]}
 */
export function standingsOf({ race, racers: told, room, results, results_race }) {
  const { variant } = (race ?? room).settings;
  const racers = told.map((racer) => {
    // A hub of the first release tells only the cards home.
    const way =
      racer.progress ?? Math.floor((racer.home * FULL_PROGRESS) / variantOf(variant).cards);
    return { ...racer, way, progress: way };
  });
  const entrants = new Map(race?.entrants.map((entrant) => [entrant.id, entrant]));
  const present = new Set(room.players.filter((each) => each.present).map(({ id }) => id));
  const scored = new Map(results_race === race?.id ? results?.map((r) => [r.player, r]) : []);
  const endangered = inDanger(room, racers);
  const standings = racers.map((racer) => {
    const result = scored.get(racer.player);
    return {
      ...racer,
      name: nameOf({ player: racer.player, name: entrants.get(racer.player)?.name ?? "" }),
      bot: entrants.get(racer.player)?.bot ?? false,
      handicap: entrants.get(racer.player)?.handicap,
      team: entrants.get(racer.player)?.team,
      endangered: endangered.includes(racer),
      place: result?.place ?? 1 + racers.filter((other) => lag(other, racer) < 0).length,
      placed: result ? placeOf(result) !== null : !isOut(racer),
      status: result?.status ?? statusSoFar(racer, present.has(racer.player), room.cut_short),
    };
  });
  const first = standings.filter(({ place, placed }) => place === 1 && placed);
  const leader = racers.length > 1 && first.length === 1 ? first[0] : null;
  return standings.map((racer) => ({ ...racer, leads: racer === leader }));
}

/** How a racer's race ended, or that they are away, held back or in danger. @param {Standing} standing */
export const noteOn = (standing) =>
  endingOf(standing) ||
  (standing.held ? tc("racer", "Waiting") : standing.endangered ? t("In danger") : "");

/** @param {Racer} racer @param {boolean} present @param {boolean} cutShort @returns {Status | undefined} */
function statusSoFar({ outcome, removed, forfeited, absent }, present, cutShort) {
  if (forfeited && outcome) return "forfeited";
  if (removed) return "removed";
  if (outcome === "timed_out" && cutShort) return "stopped";
  return outcome ?? (present && !absent ? undefined : "away");
}

/** @param {Racer} racer */
const isOut = ({ removed, forfeited, absent }) => Boolean(removed || forfeited || absent);

/** Positive when `a` is behind `b`. @param {Racer & {way: number}} a @param {Racer & {way: number}} b */
function lag(a, b) {
  const time = (a.time_ms ?? NOT_YET) - (b.time_ms ?? NOT_YET);
  return +isOut(a) - +isOut(b) || b.way - a.way || time;
}
