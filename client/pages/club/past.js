import { formatEvening } from "../../club/evenings.js";
import { t } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { identity } from "../../net/identity.js";
import { scoreRow, scoreTable } from "../../race/score-table.js";
import { el } from "../../ui/dom.js";
import { formatList, formatNumber, richList } from "../../ui/format.js";
import { action, csvLink, section } from "./parts.js";
import { seasonDates } from "./seasons.js";

/** @import { Wire } from "../../net/protocol.js" */
/** @import { ClubLink } from "./link.js" */

/** @param {ClubLink} link */
export function pastEvenings(link) {
  const played = link.club.evenings.filter(({ table }) => table.length);
  const folds = played.map((each) => evening(link, each));
  return folds.length ? [section(t("Evenings"), el("div", {}, folds))] : [];
}

/** @param {ClubLink} link @param {Wire["EveningView"]} evening */
function evening(link, { id, starts_at, open, voided, table }) {
  const date = formatEvening(starts_at);
  const scores = scoreTable(date, [t("Place"), t("Player"), t("Points")], { folds: false });
  scores.rows(table, (line) =>
    scoreRow(
      { ...line, bot: false },
      line.player === identity.player?.id,
      [line.late && el("small", {}, t("Played late"))],
      [el("strong", {}, formatNumber(line.points))],
    ),
  );
  const names = formatList(table.filter(({ place }) => place === 1).map(nameOf));
  const outcome = open
    ? t("Still open. In front: {names}", { names })
    : t("Won by {names}", { names });
  const strike = () => link.ask("PATCH", `/evenings/${id}`, { voided: !voided });
  return el(
    "details",
    { class: "club-past" },
    el(
      "summary",
      {},
      date,
      el("small", {}, voided ? t("Voided: it counts in no season") : outcome),
    ),
    scores.element,
    el(
      "p",
      { class: "links" },
      el("a", { href: `c/${id}` }, t("Rounds and replays")),
      csvLink(link, `/evenings/${id}`),
      link.hosting && action(voided ? t("Count it again") : t("Void this evening"), strike),
    ),
  );
}

/** @param {ClubLink} link */
export function champions(link) {
  const lines = link.club.seasons
    .filter((season) => season.champions.length)
    .map((season) =>
      el(
        "li",
        {},
        el(
          "span",
          {},
          el("strong", {}, richList(season.champions.map((each) => el("bdi", {}, nameOf(each))))),
          el("small", {}, el("bdi", {}, season.name), " · ", seasonDates(season)),
        ),
        el("span", { class: "links" }, csvLink(link, `/seasons/${season.id}`)),
      ),
    );
  return lines.length
    ? [section(t("Past champions"), el("ul", { class: "club-list" }, lines))]
    : [];
}
