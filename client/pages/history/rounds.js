import { racerName } from "../../race/racer-name.js";
import { el } from "../../ui/dom.js";
import { formatTime, plural } from "../../ui/format.js";

/** @typedef {{player: string, name: string, bot: boolean, place: number, time_ms: number | null}} Score */
/** @typedef {{race: string, deal: number, ended_at: number, scores: Score[]}} Round */

/**
 * An evening's races, the latest first.
 * @param {Round[]} rounds
 * @param {string[]} voided
 * @param {((race: string, title: string) => unknown) | null} strike For the host.
 */
export function roundList(rounds, voided, strike) {
  const items = rounds.map(({ race, deal, ended_at, scores }, index) => {
    const title = `Race ${index + 1}`;
    const isVoid = voided.includes(race);
    const time = new Date(ended_at).toLocaleTimeString([], { timeStyle: "short" });
    const button = { "aria-label": `Void race ${index + 1}`, onclick: () => strike?.(race, title) };
    return el(
      "li",
      { class: isVoid && "voided" },
      el(
        "div",
        {},
        el("a", { href: `races/${race}` }, `${title}: `, outcomeOf(scores)),
        el("p", { class: "soft" }, `${time} · Deal ${deal} · ${plural(scores.length, "racer")}`),
      ),
      isVoid && el("span", { class: "badge" }, "Voided"),
      !isVoid && strike && el("button", { class: "quiet", ...button }, "Void"),
    );
  });
  return el("ol", { class: "rounds", reversed: true }, items.reverse());
}

/** @param {Score[]} scores */
function outcomeOf(scores) {
  const [first, ...sharing] = scores.filter(({ place }) => place === 1);
  if (!first || first.time_ms === null) return "nobody finished";
  const time = ` in ${formatTime(first.time_ms)}`;
  if (sharing.length) return `a dead heat${time}`;
  return [racerName(first), scores.length > 1 ? " won" : " finished", time];
}
