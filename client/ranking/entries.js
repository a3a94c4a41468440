import { t } from "../i18n/index.js";
import { nameOf } from "../i18n/labels.js";
import { identity } from "../net/identity.js";
import { el, setText } from "../ui/dom.js";
import { formatNumber } from "../ui/format.js";
import { profileAddress, replayAddress } from "../ui/links.js";
import { keyedList } from "../ui/list.js";
import { BOARDS, filtersOf, isSolo } from "./query.js";

/** @import { Wire } from "../net/protocol.js" */
/** @import { Query } from "./query.js" */

/** @typedef {Wire["LeaderboardEntry"]} Entry */
/** @typedef {Wire["LeaderboardPage"]} Page */
/** @typedef {Entry & {shown: string, afterGap: boolean}} Line */

/** @param {Query} query @param {number} size @returns {Promise<Page>} */
export function fetchPage(query, size) {
  const offset = ((query.page ?? 1) - 1) * size;
  const path = `leaderboards/${query.board}?offset=${offset}&limit=${size}`;
  return identity.ask("GET", `${path}&${filtersOf(query)}`);
}

/** A page of a leaderboard, with the viewer and their neighbours wherever they rank. */
export function entriesTable() {
  const [caption, body] = [el("caption"), el("tbody")];
  const headings = [t("Rank"), t("Player"), ""].map((words) => el("th", { scope: "col" }, words));
  const element = el(
    "table",
    { class: "scores entries" },
    caption,
    el("thead", {}, el("tr", {}, headings)),
    body,
  );
  const list = keyedList(body, (/** @type {Line} */ line) => line.player.id, row);

  /**
   * @param {string} board
   * @param {Page} page
   * @param {{about: string, replays?: boolean}} options
   */
  function show(board, { entries, around }, { about, replays = true }) {
    const { title, format } = BOARDS[board];
    const byPlayer = new Map([...around, ...entries].map((entry) => [entry.player.id, entry]));
    const ranked = [...byPlayer.values()].sort((a, b) => a.rank - b.rank);
    const focused = document.activeElement;
    setText(caption, about);
    setText(
      headings[2],
      board === "daily" ? BOARDS.time.title : isSolo(board) ? t("In a row") : title,
    );
    list(
      ranked.map((entry, index) => ({
        ...entry,
        race: replays ? entry.race : null,
        shown: format(entry.value),
        afterGap: index > 0 && entry.rank > ranked[index - 1].rank + 1,
      })),
    );
    // A row that climbs is moved, and a browser takes the focus from whatever is moved.
    if (focused instanceof HTMLElement && body.contains(focused)) {
      focused.focus({ preventScroll: true });
    }
  }

  return { element, show };
}

/** @param {Line} first */
function row({ player: { id } }) {
  const mine = id === identity.player?.id;
  const [place, name, value] = [el("span", { class: "place" }), el("bdi"), el("a")];
  const provisional = el("small", {}, " ", t("provisional"));
  const element = el(
    "tr",
    { class: mine && "mine" },
    el("td", {}, place),
    el(
      "th",
      { scope: "row" },
      el("a", { href: profileAddress(id) }, name),
      mine && [" ", el("span", { class: "badge" }, t("You"))],
    ),
    el("td", {}, value),
  );

  /** @param {Line} line */
  function show(line) {
    element.classList.toggle("after-gap", line.afterGap);
    place.dataset.place = `${line.rank}`;
    setText(place, formatNumber(line.rank));
    const player = nameOf(line.player);
    setText(name, player);
    setText(value, line.shown);
    if (line.provisional) value.after(provisional);
    else provisional.remove();
    if (line.race) {
      value.href = replayAddress(line.race, id);
      const label = t("{score}, replay of {name}", { score: line.shown, name: player });
      value.setAttribute("aria-label", label);
    } else {
      value.removeAttribute("href");
      value.removeAttribute("aria-label");
    }
  }

  return { element, show };
}
