// Where a game's time went: in thought, in moves that were taken back, and to the winner.

/** @typedef {{at: number, moves: number, progress: number}} Mark */
/** @typedef {{moments: Mark[], endsAt: number}} Played What these functions need of a `Timeline`. */

/**
 * @typedef {object} Stretch
 * @property {number} at A time at which the replay shows the position that it began from.
 * @property {number} ms How long it lasted.
 * @property {number} move The number of the move that was to be made there.
 */

/** Anything shorter is only the time that a hand takes. */
const LEAST_PAUSE_MS = 2000;
/** In points of progress. A move or two can be worth a smaller lead. */
const CLEAR_LEAD = 10;

/** @param {Stretch} a @param {Stretch} b */
const longestFirst = (a, b) => b.ms - a.ms;

/**
 * Finds the pauses, the longest first. A game that was not won may end in one.
 * @param {Played} played
 * @returns {Stretch[]}
 */
export function pausesIn({ moments, endsAt }) {
  return moments
    .map(({ at, moves }, n) => ({ at, ms: (moments[n + 1]?.at ?? endsAt) - at, move: moves + 1 }))
    .filter(({ ms }) => ms >= LEAST_PAUSE_MS)
    .sort(longestFirst);
}

/**
 * Finds the detours, the longest first. Each runs from a move to the undo or restart that took it
 * back, and takes in any detour within it, so that no time is counted twice.
 * @param {Played} played
 * @returns {{detours: Stretch[], takenBack: number}}
 */
export function detoursIn({ moments }) {
  /** The moves that stand. @type {Mark[]} */
  let line = [];
  /** @type {Stretch[]} */
  let detours = [];
  let takenBack = 0;
  for (const [n, moment] of moments.slice(1).entries()) {
    const gained = moment.moves - moments[n].moves;
    if (gained > 0) line.push(moment);
    const wrong = line.find(({ moves }) => moves > moment.moves);
    if (!wrong) continue;
    takenBack -= gained;
    line = line.slice(0, line.indexOf(wrong));
    detours = detours.filter(({ at }) => at < wrong.at);
    detours.push({ at: wrong.at - 1, ms: moment.at - wrong.at, move: wrong.moves });
  }
  return { detours: detours.sort(longestFirst), takenBack };
}

/**
 * Finds when the winner took a clear lead and kept it, or null if they had none at their end.
 * @param {Played} winner @param {Played} rival
 */
export function pulledAwayAt(winner, rival) {
  /** @param {Played} played @param {number} time */
  const progress = ({ moments }, time) => moments.findLast(({ at }) => at <= time)?.progress ?? 0;
  const times = [...winner.moments, ...rival.moments]
    .map(({ at }) => at)
    .filter((at) => at <= winner.endsAt)
    .sort((a, b) => a - b);
  const close = times.findLastIndex(
    (at) => progress(winner, at) - progress(rival, at) < CLEAR_LEAD,
  );
  return times.at(close + 1) ?? null;
}
