import { t, tn } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { entriesTable, fetchPage } from "../../ranking/entries.js";
import { keepCurrent } from "../../ranking/live.js";
import { addressOf } from "../../ranking/query.js";
import { rulesOf } from "../../rules/index.js";
import { el, setText } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { load } from "../../ui/loading.js";
import { archive } from "./archive.js";
import { attempt } from "./attempt.js";
import { yesterday } from "./yesterday.js";

/** @import { Page } from "../../ranking/entries.js" */
/** @import { Today } from "./days.js" */

const LEADERS = 10;
const { variant, cells } = rulesOf();
const BOARD = { board: "daily", variant: variant.name, cells, period: "day", deal: null };

const [mine, late] = [attempt(), yesterday()];
const table = entriesTable();
const nobody = el("p", { class: "soft" }, t("Nobody has finished yet. First place is open."));
const whole = el("a", { href: addressOf(BOARD) });
const board = el(
  "section",
  { class: "panel stack", "aria-label": t("Today’s board") },
  el("h2", {}, t("Today’s board")),
  nobody,
  table.element,
  whole,
);
const earlier = el("div", { class: "stack" });
let archivedOn = "";

async function refresh() {
  /** @type {[Today, Page]} */
  const [daily, page] = await Promise.all([
    identity.ask("GET", "daily"),
    fetchPage(BOARD, LEADERS),
  ]);
  const replays = daily.today.deal !== null;
  const about = replays ? t("A time opens its replay.") : t("Replays open once you have played.");
  mine.show(daily);
  late.show(daily);
  table.show("daily", page, { about, replays });
  table.element.hidden = !page.total;
  nobody.hidden = page.total > 0;
  whole.hidden = page.total <= LEADERS;
  setText(whole, tn("All {n} finisher", "All {n} finishers", page.total));
  const archived = `${daily.today.day} ${daily.yesterday?.day.result?.race}`;
  if (archivedOn !== archived) earlier.replaceChildren(...(await archive()));
  archivedOn = archived;
}

const main = el("main", { class: "page narrow stack" });
document.body.append(siteHeader(), main);
load(
  main,
  { heading: "h1", waiting: t("Finding today’s deal"), failed: t("The daily deal did not load") },
  async () => {
    await identity.load();
    await refresh();
    keepCurrent(refresh);
    return [late.element, mine.element, board, earlier];
  },
);
