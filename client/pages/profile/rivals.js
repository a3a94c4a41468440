import { rich, t, tc, tn } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { identity } from "../../net/identity.js";
import { timeOrHome } from "../../race/results-words.js";
import { endingOf, wasPutOut } from "../../race/statuses.js";
import { formatDate } from "../../ui/dates.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { growingList } from "../../ui/growing-list.js";
import { profileLink, replayAddress } from "../../ui/links.js";
import { load } from "../../ui/loading.js";

/** @import { Person, Wire } from "../../net/protocol.js" */
/** @import { Profile, RaceLine, Rival } from "./career.js" */
/** @typedef {Wire["HeadToHead"]} HeadToHead */

const RIVALS_AT_FIRST = 3;

/** The people whom a player has raced most. @param {Profile} profile */
export function rivalList({ player, rivals }) {
  /** @param {Rival} rivalry */
  function line({ player: rival, races, ahead, behind }) {
    const score = `${ahead}–${behind}`;
    const opener = {
      class: "figures",
      "aria-label": t("{score}, head to head with {name}", { score, name: nameOf(rival) }),
      onclick: () => showHeadToHead(player.id, rival.id),
    };
    return [
      el(
        "div",
        {},
        profileLink(rival),
        el(
          "p",
          { class: "soft" },
          races ? tn("{n} race", "{n} races", races) : t("No race has counted yet"),
        ),
      ),
      el("button", opener, score),
    ];
  }
  const first = { items: rivals.slice(0, RIVALS_AT_FIRST), more: rivals.length > RIVALS_AT_FIRST };
  const rest = async () => ({ items: rivals.slice(RIVALS_AT_FIRST), more: false });
  return el(
    "section",
    { class: "panel stack rivals", "aria-label": t("Rivals") },
    el("h2", {}, t("Rivals")),
    growingList(first, rest, line, t("More rivals")),
  );
}

/** @param {string} player @param {string} rival */
export function showHeadToHead(player, rival) {
  const body = el("div", { class: "stack" });
  openDialog(t("Head to head"), body);
  load(body, { waiting: t("Loading"), failed: t("The races did not load") }, async () =>
    headToHead(await identity.ask("GET", `players/${player}/rivals/${rival}`)),
  );
}

/** @param {RaceLine} one @param {RaceLine} other */
const counted = (one, other) => one.contest && other.contest;

/** @param {HeadToHead} answer */
function headToHead({ player, rival, meetings }) {
  const { races, ahead, behind } = rival;
  const [ours, theirs] = [player, rival.player].map(
    (person) => () => el("bdi", {}, nameOf(person)),
  );
  if (!meetings.length) {
    return [
      el(
        "p",
        {},
        rich("{name} and {rival} have not raced yet.", { name: ours(), rival: theirs() }),
      ),
    ];
  }
  /** @param {RaceLine} line @param {RaceLine} other @param {Person} who */
  const cell = (line, other, who) => {
    const words = wasPutOut(line) ? endingOf(line) : timeOrHome(line);
    const link = el("a", { href: replayAddress(line.race, who.id) }, words);
    const won = counted(line, other) && line.place < other.place;
    const spoken = el("span", { class: "visually-hidden" }, " ", tc("of a rival", "ahead"));
    return el("td", { class: won && "ahead" }, link, won && spoken);
  };
  const rows = meetings.map(({ player: one, rival: other }) =>
    el(
      "tr",
      {},
      cell(one, other, player),
      el(
        "th",
        { scope: "row" },
        formatDate(one.ended_at),
        !counted(one, other) && el("small", {}, t("Did not count")),
      ),
      cell(other, one, rival.player),
    ),
  );
  const headings = [ours(), t("Date"), theirs()].map((words) => el("th", { scope: "col" }, words));
  const level = races - ahead - behind;
  return [
    el("p", { class: "rivalry" }, ours(), el("strong", {}, ` ${ahead}–${behind} `), theirs()),
    el(
      "table",
      { class: "meetings" },
      el(
        "caption",
        { class: "soft" },
        level
          ? tn(
              "The score is over {n} race that counted, {level} of them level.",
              "The score is over {n} races that counted, {level} of them level.",
              races,
              { level },
            )
          : tn(
              "The score is over {n} race that counted.",
              "The score is over {n} races that counted.",
              races,
            ),
      ),
      el("thead", { class: "visually-hidden" }, el("tr", {}, headings)),
      el("tbody", {}, rows),
    ),
  ];
}
