// Every list of people that the watching pages show, in the one shape that a ladder takes.

import { awayLast, endingOf } from "../race/results-table.js";
import { wasAway } from "../race/results-words.js";
import { noteOn } from "../race/standings.js";
import { formatTime } from "../ui/format.js";

/** @import { Player, Result, TableLine } from "../net/protocol.js" */
/** @import { Standing } from "../race/standings.js" */

/**
 * @typedef {object} Rung
 * @property {string} player
 * @property {string} name
 * @property {boolean} bot
 * @property {string} figure
 * @property {number | null} [place] Null for someone who has none among those who do.
 * @property {boolean} [leads]
 * @property {number} [home] Drawn as a track.
 */

/** @param {Standing[]} standings @returns {Rung[]} */
export function raceRungs(standings) {
  return standings
    .map((racer) => ({ ...racer, figure: noteOn(racer) || `${racer.home}` }))
    .sort((a, b) => a.place - b.place);
}

/** @param {Player[]} players @returns {Rung[]} */
export function lobbyRungs(players) {
  return players.map(({ id, name, bot, present, ready }) => {
    const figure = !present ? "Away" : ready ? "Ready" : "";
    return { player: id, name, bot: bot !== null, figure };
  });
}

/** @param {Result[]} results @returns {Rung[]} */
export function resultRungs(results) {
  return awayLast(results).map((result) => {
    const { player, name, bot, place, home, time_ms } = result;
    if (wasAway(result)) return { player, name, bot, place: null, figure: endingOf(result) };
    const figure = time_ms === null ? `${home} home` : formatTime(time_ms);
    return { player, name, bot, place, leads: place === 1 && time_ms !== null, figure };
  });
}

/** @param {TableLine[]} table @returns {Rung[]} */
export function seriesRungs(table) {
  return table.map((line) => {
    const figure = `${line.points} ${line.points === 1 ? "pt" : "pts"}`;
    return { ...line, leads: line.place === 1, figure };
  });
}
