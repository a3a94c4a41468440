import { t, tc } from "../../../i18n/index.js";
import { can } from "../../../race/modes.js";
import { copyResults, shareGhosts } from "../../../race/sharing.js";
import { hasGame } from "../../../race/statuses.js";
import { closingButton, openDialog } from "../../../ui/dialog.js";
import { el } from "../../../ui/dom.js";
import { learnAddress } from "../../../ui/links.js";

/** @import { RaceReport, Room } from "../../../net/protocol.js" */
/** @import { Offer } from "./play-on.js" */

/** @param {string} href @param {string} words */
export const wayTo = (href, words) => el("a", { class: "button", href }, words);

/**
 * Where an ended race leads: back over it, to a chat, and one step further in to the rest.
 * @param {RaceReport} race
 * @param {Room} room
 * @param {string | undefined} me
 * @param {Offer} carryOn
 */
export function linksFrom(race, room, me, carryOn) {
  const kept = !race.replay_gone;
  const mine = race.results.find((result) => result.player === me && hasGame(result));
  const replay = kept && wayTo(`races/${race.id}`, t("Replay"));
  // Both lead to the replay, so only one is offered here.
  const learn = kept && mine && wayTo(learnAddress(race.id, mine.player), t("Learn from it"));
  const more = tc("things to do", "More");

  function showMore() {
    const ways = [learn && replay, ...furtherWays(race, room, carryOn.practiceAddress())];
    const dialog = openDialog(more, el("div", { class: "choices side-trips" }, ways));
    dialog.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLAnchorElement) dialog.close();
    });
  }

  return [
    learn || replay,
    el("button", { onclick: () => copyResults(race, room.series) }, t("Copy results")),
    el("button", { "aria-haspopup": "dialog", onclick: showMore }, more),
  ].filter((way) => way !== false);
}

/** @param {RaceReport} race @param {Room} room @param {string | null} unfinished Its address in practice. */
function furtherWays(race, room, unfinished) {
  const { deal, settings, counts } = race;
  const rules = `variant=${settings.variant}&cells=${settings.cells}`;
  const board = `leaderboards?board=time&${rules}${counts === "deal" ? `&deal=${deal}` : ""}`;
  const open = can(room, "share_race");
  return [
    unfinished && wayTo(unfinished, t("Carry on in practice")),
    wayTo(`./?deal=${deal}&${rules}`, t("Practise this deal")),
    open && !race.replay_gone && closingButton(t("Challenge a friend"), () => shareGhosts(race)),
    open && !["none", "handicapped"].includes(counts) && wayTo(board, t("See the leaderboard")),
    can(room, "see_history") && wayTo(`r/${room.code}/history`, t("History")),
  ];
}
