import { t } from "../../../i18n/index.js";
import { can } from "../../../race/modes.js";
import { copyResults, shareGhosts } from "../../../race/sharing.js";
import { hasGame } from "../../../race/statuses.js";
import { el } from "../../../ui/dom.js";
import { learnAddress } from "../../../ui/links.js";

/** @import { RaceReport, Result, Room } from "../../../net/protocol.js" */

/**
 * Where an ended race leads.
 * @param {RaceReport} race
 * @param {Room} room
 * @param {string} [me]
 */
export function linksFrom(race, room, me) {
  const { id, settings, results, counts } = race;
  const rules = `variant=${settings.variant}&cells=${settings.cells}`;
  const board = `leaderboards?board=time&${rules}${counts === "deal" ? `&deal=${race.deal}` : ""}`;
  const kept = !race.replay_gone;
  const mine = kept ? gameOf(results, me) : undefined;
  const unfinished = mine !== undefined && mine.outcome !== "finished";
  const share = () => shareGhosts(race);
  const open = can(room, "share_race");
  return [
    kept && el("a", { href: `races/${id}` }, t("Replay")),
    mine !== undefined && el("a", { href: learnAddress(id, mine.player) }, t("Learn from it")),
    unfinished && el("a", { href: `races/${id}#review=${me}` }, t("Review my game")),
    el(
      "button",
      { class: "link", onclick: () => copyResults(race, room.series) },
      t("Copy results"),
    ),
    open && kept && el("button", { class: "link", onclick: share }, t("Share “Race this”")),
    el("a", { href: `./?deal=${race.deal}&${rules}` }, t("Practise this deal")),
    open &&
      !["none", "handicapped"].includes(counts) &&
      el("a", { href: board }, t("See the leaderboard")),
    can(room, "see_history") && el("a", { href: `r/${room.code}/history` }, t("History")),
  ].filter((link) => link !== false);
}

/** @param {Result[]} results @param {string} [me] */
function gameOf(results, me) {
  return results.find((result) => result.player === me && hasGame(result));
}
