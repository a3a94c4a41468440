// A series in which each round puts out the slowest. The server decides; this words it.

import { t, tc, tn } from "../i18n/index.js";
import { nameOf } from "../i18n/labels.js";
import { formatList, sentences } from "../ui/format.js";
import { isComplete } from "./rounds.js";

/** @import { Racer, Room, Series, TableLine } from "../net/protocol.js" */

/** Gives the room's knockout, if it has a field and no winner yet. @param {Room} room */
export const knockoutUnderWay = ({ series }) =>
  series?.knockout && series.table.length && !isComplete(series) ? series : null;

/** Lists the seats that the next race is open to. @param {Room} room */
export function contenders(room) {
  const table = knockoutUnderWay(room)?.table;
  return room.players.filter(
    ({ id }) => !table || table.some(({ player, out }) => player === id && !out),
  );
}

/**
 * Says why a seat sits the next race out, or gives null if it does not.
 * @param {Room} room @param {string} [id]
 */
export function whySidelined(room, id) {
  const table = knockoutUnderWay(room)?.table;
  if (!table || !room.players.some((each) => each.id === id)) return null;
  const line = table.find(({ player }) => player === id);
  return !line ? "late" : line.out ? "out" : null;
}

/** Tells the reader why they only watch; nothing if they race. @param {Room} room @param {string} [me] */
export function sidelinedWords(room, me) {
  const why = whySidelined(room, me);
  if (why === "out") return t("You are out. Stay to watch and chat.");
  return why ? t("This knockout began without you. Watch it, and race in the next.") : "";
}

/**
 * Finds who would go out if the race ended now.
 * @param {Room} room
 * @param {(Racer & {way: number})[]} racers
 */
export function inDanger(room, racers) {
  if (room.phase !== "racing" || !room.series?.knockout) return [];
  /** @param {Racer} racer */
  const isMissing = ({ absent, removed }) => absent || removed;
  // Whoever misses the first round was never in it.
  const field = knockoutUnderWay(room) ? racers : racers.filter((racer) => !isMissing(racer));
  const merits = field.map((racer) => {
    if (isMissing(racer)) return -Infinity;
    if (racer.forfeited) return -1;
    if (racer.time_ms) return Number.MAX_SAFE_INTEGER - racer.time_ms;
    return room.settings.ranking === "home" ? racer.home : racer.way;
  });
  const least = Math.min(...merits);
  const slowest = field.filter((_, index) => merits[index] === least);
  return slowest.length < field.length ? slowest : [];
}

/** Gives a knockout's lines their fates. Those still in have no place yet. @param {Series} series */
export const fatesIn = (series) =>
  series.table.map((line) => ({
    ...line,
    place: line.out || isComplete(series) ? line.place : null,
    fate: fateOf(line, series),
  }));

/** "Out in round 2", or how else someone stands. @param {TableLine} line @param {Series} series */
function fateOf({ out, out_in, place }, series) {
  const round = out_in ?? 0;
  if (out === "slowest") return t("Out in round {round}", { round });
  if (out === "away") return t("Missed round {round}", { round });
  if (out) return tc("knockout", "Left");
  if (!isComplete(series)) return t("Still in");
  return place === 1 ? t("Winner") : tc("knockout", "Out");
}

/**
 * Says whom a round put out, and how many are left. It is empty once there is a winner.
 * @param {Series | null} series @param {string | null} race @param {string} [me]
 */
export function cutWords(series, race, me) {
  const round = (series?.races.indexOf(race ?? "") ?? -1) + 1;
  if (!series?.knockout || !round || isComplete(series)) return "";
  const gone = series.table.filter(({ out_in }) => out_in === round);
  const others = gone.filter(({ player }) => player !== me).map(nameOf);
  const left = series.table.filter(({ out }) => !out).length;
  return sentences(
    gone.length === 0 && t("Everyone was level, so nobody is out."),
    others.length < gone.length && t("You are out. Stay to watch and chat."),
    others.length > 0 &&
      tn("{names} is out.", "{names} are out.", others.length, { names: formatList(others) }),
    tn("{n} is still in.", "{n} are still in.", left),
  );
}
