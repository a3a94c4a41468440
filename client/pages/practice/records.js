// This browser's statistics, for each set of rules.

import { Stored } from "../../ui/storage.js";

/** @import { RulesChoice } from "./attempt.js" */

/** A best of 0 is none yet. */
const BLANK = { played: 0, won: 0, streak: 0, longestStreak: 0, bestMs: 0, fewestMoves: 0 };

/** @typedef {typeof BLANK} Tally */

/** @type {Stored<Record<string, Tally>>} */
const stored = new Stored("records", {
  version: 1,
  valid: (all) =>
    all.constructor === Object &&
    Object.values(all).every((tally) =>
      Object.keys(BLANK).every((name) => Number.isInteger(tally[name])),
    ),
});

/** @param {RulesChoice} rules */
const keyOf = ({ variant, cells }) => `${variant}/${cells}`;

/** @param {RulesChoice} rules @returns {Tally} */
export const tallyOf = (rules) => stored.read()?.[keyOf(rules)] ?? BLANK;

/** @param {RulesChoice} rules */
export function recordLoss(rules) {
  const tally = tallyOf(rules);
  keep(rules, { ...tally, played: tally.played + 1, streak: 0 });
}

/**
 * @param {RulesChoice} rules
 * @param {{ms: number, moves: number} | null} marks Null for a win with help, which sets no record
 *   and neither lengthens the streak nor ends it.
 * @returns {boolean} Whether it beat an earlier best time.
 */
export function recordWin(rules, marks) {
  const { played, won, streak, longestStreak, bestMs, fewestMoves } = tallyOf(rules);
  const inARow = marks ? streak + 1 : streak;
  keep(rules, {
    played: played + 1,
    won: won + 1,
    streak: inARow,
    longestStreak: Math.max(longestStreak, inARow),
    bestMs: marks ? Math.min(bestMs || marks.ms, marks.ms) : bestMs,
    fewestMoves: marks ? Math.min(fewestMoves || marks.moves, marks.moves) : fewestMoves,
  });
  return marks !== null && marks.ms < bestMs;
}

/** @param {RulesChoice} rules @param {Tally} tally */
function keep(rules, tally) {
  stored.write({ ...stored.read(), [keyOf(rules)]: tally });
}
