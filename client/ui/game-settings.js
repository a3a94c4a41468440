// How a race's settings follow its game.

import { variantOf } from "../games/catalogue.js";

/** @import { GameChoice } from "../games/catalogue.js" */
/** @import { Settings } from "../net/protocol.js" */

/** @typedef {Omit<Settings, "ranking">} Choices The settings that a host is offered. */

/** FreeCell's time limits and graces, in seconds. */
const CLOCKS = {
  usual: { time_limit: 900, grace: 300 },
  short: { time_limit: 600, grace: 120 },
  long: { time_limit: 1800, grace: 600 },
};

/** The server's defaults. @type {Choices} */
export const USUAL_SETTINGS = {
  variant: "freecell",
  cells: 4,
  deal: null,
  autoplay: true,
  undo: true,
  seats: 12,
  countdown: 5,
  ...CLOCKS.usual,
  boards: "open",
  difficulty: null,
  hints: false,
  rounds: 1,
  name: null,
  listed: false,
  knockout: false,
  teams: 0,
};

/** Gives the clocks that suit a game. @param {string} variant @param {keyof CLOCKS} kind */
export function clocksFor(variant, kind) {
  const { length } = variantOf(variant);
  return { time_limit: CLOCKS[kind].time_limit * length, grace: CLOCKS[kind].grace * length };
}

/**
 * Changes the game, and with it what only suited the last one. Clocks that the host set stay.
 * @param {Choices} settings
 * @param {GameChoice} game
 * @returns {Choices}
 */
export function withGame(settings, game) {
  const [before, after] = [variantOf(settings.variant), variantOf(game.variant)];
  const kind = /** @type {(keyof CLOCKS)[]} */ (Object.keys(CLOCKS)).find((each) => {
    const { time_limit, grace } = clocksFor(before.name, each);
    return time_limit === settings.time_limit && grace === settings.grace;
  });
  const usualBoards = after.hidden ? "sealed" : "open";
  return {
    ...settings,
    ...game,
    ...(kind && clocksFor(after.name, kind)),
    deal: before.family === after.family ? settings.deal : null,
    difficulty: after.graded ? settings.difficulty : null,
    boards: before.hidden === after.hidden ? settings.boards : usualBoards,
  };
}
