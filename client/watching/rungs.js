// Every list of people that the watching pages show, in the one shape that a ladder takes.

import { t, tc, tn } from "../i18n/index.js";
import { contenders, fatesIn } from "../race/knockout.js";
import { reachFigure, reachWords } from "../race/progress.js";
import { noteOn } from "../race/standings.js";
import { endingOf, placeOf, wasPutOut } from "../race/statuses.js";
import { teamName } from "../race/teams.js";

/** @import { Result, Room, Series, Team, TeamLine } from "../net/protocol.js" */
/** @import { Standing } from "../race/standings.js" */

/**
 * @typedef {object} Rung
 * @property {string} player
 * @property {string} name
 * @property {boolean} bot
 * @property {string} figure
 * @property {Team | null} [team]
 * @property {boolean} [isTeam] It stands for the whole of its `team`.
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

/** @param {Room} room @returns {Rung[]} */
export function lobbyRungs(room) {
  return contenders(room).map(({ id, name, bot, team, present, ready }) => {
    const figure = !present ? tc("racer", "Away") : ready ? t("Ready") : "";
    return { player: id, name, bot: bot !== null, team, figure };
  });
}

/** @param {Result[]} results @returns {Rung[]} */
export function resultRungs(results) {
  return results.map((result) => {
    const [{ player, name, bot, team, time_ms }, place] = [result, placeOf(result)];
    const fellShort = time_ms === null && !wasPutOut(result);
    const figure = fellShort ? reachWords(result) : endingOf(result);
    return { player, name, bot, team, place, leads: place === 1 && time_ms !== null, figure };
  });
}

/** @param {Series | null} series @returns {Rung[]} */
export function seriesRungs(series) {
  const rungs = series?.knockout
    ? fatesIn(series).map((line) => ({ ...line, figure: line.fate }))
    : (series?.table ?? []).map((line) => ({ ...line, figure: pointsFigure(line) }));
  return rungs.map((rung) => ({ ...rung, leads: rung.place === 1 }));
}

/** @param {TeamLine[]} lines @returns {Rung[]} */
export function teamRungs(lines) {
  return lines.map((line) => ({
    ...line,
    player: line.team,
    name: teamName(line.team),
    bot: false,
    isTeam: true,
    leads: line.place === 1,
    figure: pointsFigure(line),
  }));
}

/** @param {{points: number}} line */
const pointsFigure = ({ points }) => tn("{n} pt", "{n} pts", points);
