import { t, tc } from "../../i18n/index.js";
import { entriesTable } from "../../ranking/entries.js";
import { BOARDS, PERIODS, isSolo } from "../../ranking/query.js";
import { offerStreak } from "../../streaks/offer.js";
import { formatDay, formatReset } from "../../ui/dates.js";
import { el, setText } from "../../ui/dom.js";
import { formatNumber, ordinal, sentences } from "../../ui/format.js";
import { newRaceAddress } from "../../ui/links.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { stateView } from "../../ui/state.js";

/** @import { Refusal } from "../../net/api.js" */
/** @import { Page } from "../../ranking/entries.js" */
/** @import { Query } from "../../ranking/query.js" */

export const PAGE_SIZE = 20;

/**
 * One page of a leaderboard, or why there is none to show.
 * @param {(page: number) => Promise<void>} turnTo
 */
export function ranking(turnTo) {
  const table = entriesTable();
  const standing = el("p", { class: "standing" });
  const provisional = el(
    "p",
    { class: "soft" },
    t("A rating is provisional until its tenth race."),
  );
  const range = el("span", { class: "soft figures", role: "status" });
  let [current, last] = [1, 1];
  const [back, on] = [tc("page", "Previous"), tc("page", "Next")].map((words, forward) =>
    el("button", { onclick: () => turn(current + (forward ? 1 : -1)) }, words),
  );
  const pager = el("nav", { class: "pager", "aria-label": t("Pages") }, back, range, on);
  const filled = el("div", { class: "stack" }, standing, table.element, pager, provisional);
  const element = el(
    "section",
    { class: "panel ranking", "aria-label": t("Ranking") },
    stateView("loading", { title: t("Loading") }),
  );
  /** What stands in for the table, so that the same words are not put up, and spoken, twice. */
  let said = "";

  /** @param {number} page */
  async function turn(page) {
    if (page < 1 || page > last) return;
    await turnTo(page);
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
  }

  /** @param {HTMLElement} view */
  function put(view) {
    const words = view === filled ? "" : `${view.textContent}`;
    if (words ? words !== said : !filled.isConnected) element.replaceChildren(view);
    said = words;
  }

  /** @param {Query} query @param {Page} page */
  function show(query, page) {
    const { entries, total, me, resets_at, timezone } = page;
    if (!entries.length) return put(empty(query));
    [current, last] = [query.page ?? 1, Math.ceil(total / PAGE_SIZE)];
    const about = sentences(
      t("{board}: {scope}.", { board: BOARDS[query.board].about, scope: scopeOf(query) }),
      !!resets_at && t("Resets {time}.", { time: formatReset(resets_at, timezone) }),
    );
    const [from, to, all] = [entries[0].rank, entries[entries.length - 1].rank, total].map((each) =>
      formatNumber(each),
    );
    table.show(query.board, page, { about });
    setText(
      standing,
      me ? t("You are {place} of {total}", { place: ordinal(me.rank), total: all }) : "",
    );
    setText(range, t("{from}–{to} of {total}", { from, to, total: all }));
    pager.hidden = last === 1;
    // Not `disabled`, which would drop the focus on reaching the last page.
    back.setAttribute("aria-disabled", `${current === 1}`);
    on.setAttribute("aria-disabled", `${current === last}`);
    provisional.hidden = !entries.some((entry) => entry.provisional);
    put(filled);
  }

  /** @param {Refusal} refusal @param {() => void} retry */
  function fail({ code, message }, retry) {
    const actions = [el("button", { onclick: retry }, t("Try again"))];
    const title = t("The leaderboard did not load");
    put(stateView(code === "unreachable" ? "offline" : "error", { title, message, actions }));
  }

  return { element, show, fail };
}

/** @param {Query} query */
function scopeOf(query) {
  if (query.board === "daily") return query.day ? formatDay(query.day) : PERIODS.day;
  const game = rulesTitle(query);
  if (query.period === "week") return t("{game}, this week", { game });
  return query.period === "day" ? t("{game}, today", { game }) : game;
}

/** @param {Query} query */
function empty(query) {
  const { board, deal, day, rivals } = query;
  const title = t("Nobody here yet");
  if (rivals) {
    const message = t("Neither you nor anyone whom you have raced is on this board.");
    return stateView("empty", { title, message });
  }
  if (board === "daily" && day) {
    return stateView("empty", { title: t("No finishers"), message: scopeOf(query) });
  }
  const race = newRaceAddress(deal, query);
  const [href, words] = board === "daily" ? ["daily", t("Play it")] : [race, t("Start a race")];
  const way = isSolo(board)
    ? el("button", { class: "primary", onclick: () => offerStreak(query) }, t("Solo streak"))
    : el("a", { class: deal ? "button" : "button primary", href }, words);
  return stateView("empty", {
    title,
    message: t("{scope}: first place is open.", { scope: scopeOf(query) }),
    actions: [way],
  });
}
