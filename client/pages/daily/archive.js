import { rich, t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { timeOrHome } from "../../race/results-words.js";
import { offerTimedRun } from "../../ranking/deal-dialogs.js";
import { formatDay } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { formatTime } from "../../ui/format.js";
import { growingList } from "../../ui/growing-list.js";
import { profileLink, replayAddress } from "../../ui/links.js";
import { shareResult } from "./sharing.js";

/** @import { Attempt, Day } from "./days.js" */

const DAYS_AT_ONCE = 7;

/** Earlier days, or nothing if there are none. */
export async function archive() {
  /** @param {Day} [last] @returns {Promise<{items: Day[], more: boolean}>} */
  async function daysBefore(last) {
    const path = `daily/archive?limit=${DAYS_AT_ONCE}${last ? `&before=${last.day}` : ""}`;
    const { days, more } = await identity.ask("GET", path);
    return { items: days, more };
  }
  const first = await daysBefore();
  if (!first.items.length) return [];
  const list = growingList(first, (days) => daysBefore(days.at(-1)), line, t("Earlier days"));
  const heading = el("h2", {}, t("Archive"));
  return [el("section", { class: "panel stack", "aria-label": t("Archive") }, heading, list)];
}

/** @param {Day} past */
function line(past) {
  const { day, deal, best, result } = past;
  const date = formatDay(day);
  /** @param {string | null} race @param {string} player @param {string} words */
  const replay = (race, player, words) =>
    race && deal ? el("a", { href: replayAddress(race, player) }, words) : words;
  const winner = best
    ? rich("Won by {name} in {time}", {
        name: profileLink(best.player),
        time: replay(best.race, best.player.id, formatTime(best.value)),
      })
    : t("Nobody finished");
  const mine = result && replay(result.race, identity.player?.id ?? "", timeOrHome(result));
  const play = {
    "aria-label": t("Play the deal of {date}", { date }),
    onclick: () => offerTimedRun({ deal }),
  };
  /** @param {Attempt} attempt */
  const share = (attempt) => ({
    "aria-label": t("Share your result of {date}", { date }),
    onclick: () => shareResult(past, attempt),
  });
  return [
    el(
      "div",
      {},
      el("a", { class: "title", href: `leaderboards?board=daily&day=${day}` }, date),
      el("p", { class: "soft" }, winner),
      mine && el("p", { class: "soft" }, rich("You: {result}", { result: mine })),
    ),
    result && el("button", share(result), t("Share")),
    deal ? el("button", play, t("Play")) : el("span", { class: "badge" }, t("Opens soon")),
  ];
}
