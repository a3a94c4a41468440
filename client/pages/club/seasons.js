import { crowned } from "../../club/champions.js";
import { locale, t, tn } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { identity } from "../../net/identity.js";
import { scoreRow, scoreTable } from "../../race/score-table.js";
import { el } from "../../ui/dom.js";
import { formatList, formatNumber, sentences } from "../../ui/format.js";
import { csvLink, hostAction, section } from "./parts.js";

/** @import { Wire } from "../../net/protocol.js" */
/** @import { ClubLink } from "./link.js" */

/** @typedef {Wire["SeasonView"]} Season */

const DAYS = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });

/** @param {Season} season */
export const seasonDates = ({ first_day, last_day }) =>
  DAYS.formatRange(new Date(first_day), new Date(last_day));

/** The seasons that are not yet history, or else the latest. @param {ClubLink} link */
export function seasons(link) {
  const all = link.club.seasons;
  const current = all.filter(({ stage }) => stage !== "over").reverse();
  const running = current.some(({ stage }) => stage !== "coming");
  const latest = all.find(({ stage }) => stage === "over");
  const shown = latest && !running ? [latest, ...current] : current;
  const add = hostAction(link, t("Plan a season"), (dialogs) => dialogs.planSeason(link));
  if (shown.length) return shown.map((each) => season(link, each, each === shown.at(-1) && add));
  const pitch = t("A season adds up each member’s best evenings, and ends with a champion.");
  return add ? [section(t("Season"), el("p", { class: "soft" }, pitch), add)] : [];
}

/** @param {ClubLink} link @param {Season} season @param {HTMLElement | false} add */
function season(link, season, add) {
  const { id, stage, best, finalists, table } = season;
  const ended = stage === "final" || stage === "over";
  const rules = sentences(
    tn("Each member’s best evening counts.", "Each member’s best {n} evenings count.", best),
    finalists > 0 &&
      !ended &&
      t("The top {count} go on to a knockout final.", { count: finalists }),
  );
  const inFinal = table.filter(({ place }) => place <= finalists).map(nameOf);
  const hadFinal = stage === "over" && inFinal.length > 1;
  return section(
    season.name,
    el("p", { class: "soft" }, seasonDates(season), el("br"), rules),
    stage === "final" &&
      el("p", {}, t("The final is between {names}.", { names: formatList(inFinal) })),
    season.champions.length > 0 && el("p", { class: "club-champion" }, crowned(season.champions)),
    stage === "final" &&
      link.club.final?.season !== id &&
      hostAction(link, t("Set up the final"), (dialogs) => dialogs.callFinal(link, id), {
        class: "primary",
      }),
    table.length ? seasonTable(season) : el("p", {}, t("No evenings have been played.")),
    el(
      "p",
      { class: "links" },
      table.length > 0 && csvLink(link, `/seasons/${id}`),
      !ended && hostAction(link, t("Change the season"), (d) => d.planSeason(link, id)),
      stage === "final" && hostAction(link, t("End without a final"), (d) => d.skipFinal(link, id)),
      hadFinal && hostAction(link, t("Play the final again"), (d) => d.callFinal(link, id)),
      add,
    ),
  );
}

/** @param {Season} season */
function seasonTable({ name, evenings, table }) {
  const scores = scoreTable(name, [t("Place"), t("Player"), t("Wins"), t("Points")]);
  scores.rows(table, (line) =>
    scoreRow(
      { ...line, bot: false },
      line.player === identity.player?.id,
      [
        evenings.length > 1 &&
          el("small", { class: "club-evenings" }, line.evenings.map(figure(line))),
      ],
      [formatNumber(line.wins)],
      [el("strong", {}, formatNumber(line.points))],
    ),
  );
  return scores.element;
}

/** Shows an evening's points, struck out if they do not count. @param {Wire["SeasonLine"]} line */
function figure({ counted }) {
  return (/** @type {number | null} */ points, /** @type {number} */ number) => {
    if (points === null) return el("span", {}, "– ");
    if (counted.includes(number)) return el("span", {}, `${formatNumber(points)} `);
    const dropped = el("span", { class: "visually-hidden" }, t("Not counted"));
    return el("span", {}, el("s", {}, formatNumber(points)), " ", dropped, " ");
  };
}
