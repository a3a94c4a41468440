import { racerName } from "../../race/racer-name.js";
import { endingOf, wasPutOut } from "../../race/statuses.js";
import { el } from "../../ui/dom.js";
import { formatTime, plural } from "../../ui/format.js";

/** @import { Status } from "../../net/protocol.js" */

/** @typedef {{player: string, name: string, status: Status | null}} Row */
/** @typedef {Row & {bot: boolean, place: number, time_ms: number | null}} Score */
/** @typedef {{race: string, deal: number, ended_at: number, scores: Score[], excused?: Row[]}} Round */

/**
 * @typedef {object} Voiding
 * @property {string[]} voided
 * @property {(race: string) => boolean} may Whether the reader may void it, or take that back.
 * @property {(race: string, number: number) => unknown} strike
 * @property {(race: string) => unknown} restore
 */

/**
 * An evening's races, the latest first. Voided ones have no number, as in the exports.
 * @param {Round[]} rounds
 * @param {Voiding} voiding
 */
export function roundList(rounds, { voided, may, strike, restore }) {
  const counted = rounds.filter(({ race }) => !voided.includes(race));
  const items = rounds.map((round) => {
    const { race, deal, ended_at, scores, excused = [] } = round;
    const number = counted.indexOf(round) + 1;
    const time = new Date(ended_at).toLocaleTimeString([], { timeStyle: "short" });
    const button = number
      ? { "aria-label": `Void race ${number}`, onclick: () => strike(race, number) }
      : { "aria-label": `Restore the race of ${time}`, onclick: () => restore(race) };
    const notes = [...scores, ...excused]
      .filter(wasPutOut)
      .map((row) => el("p", { class: "soft" }, el("bdi", {}, row.name), ": ", endingOf(row)));
    return el(
      "li",
      { class: !number && "voided" },
      el(
        "div",
        {},
        el("a", { href: `races/${race}` }, number ? `Race ${number}: ` : "Race: ", winOf(scores)),
        el("p", { class: "soft" }, `${time} · Deal ${deal} · ${plural(scores.length, "racer")}`),
        notes,
      ),
      !number && el("span", { class: "badge" }, "Voided"),
      may(race) && el("button", { class: "quiet", ...button }, number ? "Void" : "Restore"),
    );
  });
  return el("ul", { class: "rounds" }, items.reverse());
}

/** @param {Score[]} scores */
function winOf(scores) {
  const [first, ...sharing] = scores.filter(({ place }) => place === 1);
  if (!first || first.time_ms === null) {
    return scores.some(({ time_ms }) => time_ms !== null) ? "nobody won" : "nobody finished";
  }
  const time = ` in ${formatTime(first.time_ms)}`;
  if (sharing.length) return `a dead heat${time}`;
  return [racerName(first), scores.length > 1 ? " won" : " finished", time];
}
