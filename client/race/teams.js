// Teams are named for the suits, so that each has a shape and a word as well as a colour.

import { tc } from "../i18n/index.js";
import { el } from "../ui/dom.js";

/** @import { Team } from "../net/protocol.js" */

/** @type {Record<Team, {name: string, suit: string}>} */
const TEAMS = {
  spades: { name: tc("team", "Spades"), suit: "♠" },
  hearts: { name: tc("team", "Hearts"), suit: "♥" },
  diamonds: { name: tc("team", "Diamonds"), suit: "♦" },
  clubs: { name: tc("team", "Clubs"), suit: "♣" },
};

/** Keeps a phone from drawing a suit as an emoji, in a colour of its own. */
const AS_TEXT = "\ufe0e";

/** Lists the teams of a room that has this many. @param {number} count */
export const teamsOf = (count) => /** @type {Team[]} */ (Object.keys(TEAMS)).slice(0, count);

/** @param {Team} team */
export const teamName = (team) => TEAMS[team].name;

/** Draws a team's suit, which is read out as its name. @param {Team} team */
export function teamMark(team) {
  const { name, suit } = TEAMS[team];
  const about = { role: "img", "aria-label": name, title: name };
  return el("span", { class: "team-mark", "data-team": team, ...about }, suit + AS_TEXT);
}

/** Draws a team's suit and its name. @param {Team} team */
export function teamTitle(team) {
  const mark = teamMark(team);
  mark.ariaHidden = "true";
  return el("span", {}, mark, " ", el("bdi", {}, teamName(team)));
}
