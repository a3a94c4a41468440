import { rich, t, tn } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { racerName } from "../../race/racer-name.js";
import { endingOf, wasPutOut } from "../../race/statuses.js";
import { formatTimeOfDay } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { formatTime } from "../../ui/format.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { formNotes } from "./form-notes.js";

/** @import { Wire } from "../../net/protocol.js" */

/** @typedef {Wire["Excused"]} Row */
/** @typedef {Wire["Score"]} Score */

/**
 * @typedef {object} Voiding
 * @property {string[]} voided
 * @property {(race: string) => boolean} may Whether the reader may void it, or take that back.
 * @property {(race: string, number: number) => unknown} strike
 * @property {(race: string) => unknown} restore
 */

/**
 * An evening's races, the latest first. Voided ones have no number, as in the exports.
 * @param {Wire["Evening"]} evening
 * @param {Voiding} voiding
 */
export function roundList({ rounds, first_number = 1 }, { voided, may, strike, restore }) {
  const counted = rounds.filter(({ race }) => !voided.includes(race));
  const items = rounds.map((round) => {
    const { race, deal, ended_at, scores, excused = [], variant, cells } = round;
    const number = counted.includes(round) ? counted.indexOf(round) + first_number : 0;
    const time = formatTimeOfDay(ended_at);
    const button = number
      ? { "aria-label": t("Void race {number}", { number }), onclick: () => strike(race, number) }
      : { "aria-label": t("Restore the race of {time}", { time }), onclick: () => restore(race) };
    const notes = [...scores, ...excused]
      .filter(wasPutOut)
      .map((row) =>
        el(
          "p",
          { class: "soft" },
          rich("{name}: {ending}", { name: el("bdi", {}, nameOf(row)), ending: endingOf(row) }),
        ),
      );
    const outcome = winOf(scores);
    const title = number
      ? rich("Race {number}: {outcome}", { number, outcome })
      : rich("Race: {outcome}", { outcome });
    // The first release did not store a round's game.
    const game = variant ? [rulesTitle({ variant, cells: cells ?? 0 })] : [];
    const facts = [
      time,
      ...game,
      t("Deal {deal}", { deal }),
      tn("{n} racer", "{n} racers", scores.length),
    ];
    return el(
      "li",
      { class: !number && "voided" },
      el(
        "div",
        {},
        el("a", { href: `races/${race}` }, title),
        el("p", { class: "soft" }, facts.join(" · ")),
        notes,
        formNotes(round),
      ),
      !number && el("span", { class: "badge" }, t("Voided")),
      may(race) && el("button", { class: "quiet", ...button }, number ? t("Void") : t("Restore")),
    );
  });
  return el("ul", { class: "rounds" }, items.reverse());
}

/** @param {Score[]} scores */
function winOf(scores) {
  const [first, ...sharing] = scores.filter(({ place }) => place === 1);
  if (!first || first.time_ms === null) {
    return scores.some(({ time_ms }) => time_ms !== null) ? t("nobody won") : t("nobody finished");
  }
  const time = formatTime(first.time_ms);
  if (sharing.length) return t("a dead heat in {time}", { time });
  const name = racerName(first);
  return scores.length > 1
    ? rich("{name} won in {time}", { name, time })
    : rich("{name} finished in {time}", { name, time });
}
