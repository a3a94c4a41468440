import { t, tn } from "../i18n/index.js";
import { el } from "../ui/dom.js";

/** @import { Wire } from "../net/protocol.js" */

/**
 * Says what a deal did to its player's solo streak.
 * @param {Wire["StreakChange"]} change
 * @param {{variant: string, cells: number | null}} game
 */
export function streakNews({ before, after }, { variant, cells }) {
  const record = before.longest > 0 && after.longest > before.longest;
  const board = `leaderboards?board=solo_best&variant=${variant}&cells=${cells}`;
  return el(
    "p",
    { class: record ? "streak-news record" : "streak-news" },
    el("b", {}, headline(before.current, after.current)),
    " ",
    after.longest > 0 &&
      el(
        "a",
        { href: board },
        record ? t("Your longest streak yet") : t("Longest: {longest}", { longest: after.longest }),
      ),
  );
}

/** @param {number} before @param {number} now */
function headline(before, now) {
  if (now) return tn("{n} deal solved in a row", "{n} deals solved in a row", now);
  return before
    ? t("Your streak of {streak} has ended", { streak: before })
    : t("Solve a deal to start a streak");
}
