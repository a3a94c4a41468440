import { t } from "../i18n/index.js";
import { enterAndStart } from "../net/entering.js";
import { identity } from "../net/identity.js";

/** @typedef {{variant: string, cells: number}} Game */

export const STREAK_WORDS = {
  title: t("Solo streak"),
  message: t(
    "Solve random deals in a row, with no hints. The server checks each game, keeps its replay and ranks your streak. Giving up ends it, and so does leaving a deal unfinished for two hours.",
  ),
  action: t("Play for the streak"),
};

/** Asks for the player's one room for a streak in this game. @param {Game} game */
export const streakRoom = ({ variant, cells }) =>
  identity.ask("POST", "streaks", { variant, cells });

/** Goes to the deal that is under way, or else to the next. @param {Game} game */
export async function playStreak(game) {
  enterAndStart((await streakRoom(game)).code);
}
