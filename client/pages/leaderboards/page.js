import { rulesOf } from "../../rules/index.js";
import { el } from "../../ui/dom.js";
import { askingForm, choice, field } from "../../ui/form.js";
import { siteHeader } from "../../ui/header.js";
import { dealField, rulesFields } from "../../ui/rules-fields.js";
import { toast } from "../../ui/toast.js";
import { BOARDS, PERIODS, addressOf, readQuery } from "./query.js";
import { ranking } from "./ranking.js";

const { query: asked, complaint } = readQuery(location.search);

const boards = Object.entries(BOARDS).map(([value, { title }]) =>
  el(
    "label",
    {},
    el("input", { type: "radio", name: "board", value, checked: value === asked.board }),
    title,
  ),
);
const rules = rulesFields(rulesOf(asked.variant, asked.cells));
const period = choice(Object.entries(PERIODS), asked.period);
const deal = dealField(asked.deal, "Any");
const list = ranking();

const filters = askingForm({ class: "stack", "aria-label": "Filters" }, apply, (problem) => [
  el("fieldset", { class: "board-tabs", "aria-label": "Leaderboard" }, boards),
  el("div", { class: "filters" }, rules.elements, field("Period", period), deal.element),
  problem,
]);
filters.addEventListener("change", () => filters.requestSubmit());

async function apply() {
  const board = String(new FormData(filters).get("board"));
  // Wins are not kept for each deal.
  deal.element.hidden = board === "wins";
  const chosen = deal.element.hidden ? null : deal.read();
  const query = { board, ...rules.read(), period: period.value, deal: chosen };
  history.replaceState(null, "", addressOf(query));
  list.show(query);
}

document.body.append(
  siteHeader(),
  el(
    "main",
    { class: "page narrow stack leaderboards" },
    el("h1", {}, "Leaderboards"),
    filters,
    list.element,
    el(
      "p",
      { class: "soft" },
      "A race on a random deal counts everywhere; one on a chosen deal counts only under that ",
      "deal’s number.",
    ),
  ),
);
apply();
if (complaint) toast(complaint);
