import { identity } from "../../net/identity.js";

/** @import { RaceReport, Wire } from "../../net/protocol.js" */

/** @param {string} path */
const getIfPossible = (path) => identity.ask("GET", path).catch(() => null);

/**
 * Adds a rival to the reader's attempt at a daily deal, which had none: the day's fastest, or the
 * runner-up if that is the reader. Both take their places from the day's leaderboard.
 * @param {RaceReport} report
 * @returns {Promise<RaceReport>} The same report, if there is no rival to be had.
 */
export async function withDailyRival(report) {
  /** @type {Wire["LeaderboardPage"] | null} */
  const board = await getIfPossible(`leaderboards/daily?day=${report.day}&limit=2`);
  const entry = board?.entries.find(({ race }) => race !== report.id);
  /** @type {RaceReport | null} */
  const theirs = entry ? await getIfPossible(`races/${entry.race}`) : null;
  if (!board || !entry || !theirs || theirs.replay_gone) return report;
  const results = [
    { ...report.results[0], place: board.me?.rank ?? board.total + 1 },
    // Each was alone in a room, and so both wore its first emblem.
    { ...theirs.results[0], place: entry.rank, emblem: 1 },
  ].sort((a, b) => a.place - b.place);
  return { ...report, results, played: [...report.played, ...theirs.played] };
}
