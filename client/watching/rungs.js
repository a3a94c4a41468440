// Every list of people that the watching pages show, in the one shape that a ladder takes.

import { t, tc, tn } from "../i18n/index.js";
import { reachFigure, reachWords } from "../race/progress.js";
import { noteOn } from "../race/standings.js";
import { endingOf, placeOf, wasPutOut } from "../race/statuses.js";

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
 * @property {boolean} [mine]
 * @property {number} [way] Their progress, drawn as a track.
 */

/** @param {Standing[]} standings @returns {Rung[]} */
export function raceRungs(standings) {
  return standings
    .toSorted((a, b) => a.place - b.place)
    .map((racer) => {
      const place = racer.placed ? racer.place : null;
      return { ...racer, place, figure: noteOn(racer) || reachFigure(racer) };
    });
}

/** Those whose race is over, in order. @param {Standing[]} done @param {string} [me] @returns {Rung[]} */
export function doneRungs(done, me) {
  return raceRungs(done).map((rung) => ({ ...rung, way: undefined, mine: rung.player === me }));
}

/** @param {Player[]} players @returns {Rung[]} */
export function lobbyRungs(players) {
  return players.map(({ id, name, bot, present, ready }) => {
    const figure = !present ? tc("racer", "Away") : ready ? t("Ready") : "";
    return { player: id, name, bot: bot !== null, figure };
  });
}

/** @param {Result[]} results @returns {Rung[]} */
export function resultRungs(results) {
  return results.map((result) => {
    const [{ player, name, bot, time_ms }, place] = [result, placeOf(result)];
    const fellShort = time_ms === null && !wasPutOut(result);
    const figure = fellShort ? reachWords(result) : endingOf(result);
    return { player, name, bot, place, leads: place === 1 && time_ms !== null, figure };
  });
}

/** @param {TableLine[]} table @returns {Rung[]} */
export function seriesRungs(table) {
  return table.map((line) => {
    const figure = tn("{n} pt", "{n} pts", line.points);
    return { ...line, leads: line.place === 1, figure };
  });
}
