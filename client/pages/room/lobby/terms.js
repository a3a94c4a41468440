import { t } from "../../../i18n/index.js";
import { api } from "../../../net/api.js";
import { el, setText } from "../../../ui/dom.js";
import { sentences } from "../../../ui/format.js";
import { describeSettings } from "../../../ui/settings-words.js";
import { isRelaxed } from "./presets.js";

/** @import { Counts, Room, Settings } from "../../../net/protocol.js" */

/** @type {Record<Counts, string>} */
const WILL_COUNT = {
  all: t("This race counts on the leaderboards."),
  deal: t("This race counts only on its own deal’s leaderboards."),
  daily: t("One attempt, which counts on the daily leaderboard."),
  challenge: t("One attempt, which counts in the standings."),
  none: t("With hints allowed, this race counts on no leaderboard."),
  handicapped: t("With handicaps, this race counts only in this room."),
};

/** What the next race will be: its settings, where it counts, and whether it can be won at all. */
export function terms() {
  const rules = el("p");
  const counts = el("p", { class: "soft" });
  const warning = el("p", { class: "problem", role: "alert" });
  const element = el("div", { class: "lobby-rules" }, rules, warning, counts);
  let asked = "";

  /** @param {Settings} settings */
  async function warnIfLost({ deal, variant, cells, ranking }) {
    const question = deal === null ? "" : `deals/${deal}?variant=${variant}&cells=${cells}`;
    const topic = question + ranking;
    if (topic === asked) return;
    asked = topic;
    setText(warning, "");
    // With no answer there is nothing to warn of, and the race can go ahead.
    const answer = question ? await api("GET", question).catch(() => null) : null;
    if (deal !== null && topic === asked && answer?.verdict === "unwinnable") {
      setText(
        warning,
        ranking === "progress"
          ? t("Deal {deal} cannot be won under these rules. Whoever gets furthest wins.", { deal })
          : t("Deal {deal} cannot be won under these rules. Most cards home wins.", { deal }),
      );
    }
  }

  /** @param {Room} room */
  function show(room) {
    setText(rules, describeSettings(room.settings, room.kind));
    // Whoever chose a relaxed game has no wish to hear about ratings and leaderboards.
    const where = !isRelaxed(room.settings) && WILL_COUNT[room.counts];
    setText(counts, sentences(room.close && t("Handicaps follow the results."), where));
    warnIfLost(room.settings);
  }

  return { element, show };
}
