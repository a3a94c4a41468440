import { el } from "../../ui/dom.js";
import { choice } from "../../ui/form.js";
import { formatTime, ordinal, plural } from "../../ui/format.js";
import { replayAddress } from "../../ui/links.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { ratingChart } from "./chart.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Best, Form, Profile } from "./career.js" */

/** A player's rating and records, for one set of rules at a time. @param {Profile} profile */
export function records({ player, forms }) {
  const rules = choice(
    forms.map((form, index) => [index, rulesTitle(form)]),
    0,
  );
  const body = el("div", { class: "stack" });
  const show = () => body.replaceChildren(...formView(forms[Number(rules.value)], player.id));
  rules.setAttribute("aria-label", "Rules");
  rules.addEventListener("change", show);
  show();
  return el(
    "section",
    { class: "panel stack", "aria-label": "Records" },
    forms.length > 1 ? rules : el("h2", {}, rulesTitle(forms[0])),
    body,
  );
}

/** @param {Form} form @param {string} player */
function formView(form, player) {
  /** @param {Best | null} best @param {(value: number) => string} format */
  const replay = (best, format) =>
    best ? el("a", { href: replayAddress(best.race, player) }, format(best.value)) : "–";
  const standing = [form.rank && ordinal(form.rank), form.provisional && "provisional"];
  const figures = el(
    "dl",
    { class: "records" },
    form.rating === null
      ? figure("Rating", "–", "no rated race")
      : figure("Rating", form.rating, standing.filter(Boolean).join(", ")),
    figure("Wins", form.wins, `in ${plural(form.races, "race")}`),
    figure("Best streak", form.longest_streak, `now ${form.streak}`),
    figure("Best time", replay(form.best_time, formatTime)),
    figure("Fewest moves", replay(form.fewest_moves, String)),
    figure("Finishes", form.finishes),
  );
  return form.chart.length ? [figures, ratingChart(form.chart)] : [figures];
}

/** @param {string} title @param {Child} value @param {string} [note] */
function figure(title, value, note) {
  return el(
    "div",
    {},
    el("dt", {}, title),
    el("dd", {}, value, note && el("small", {}, ` ${note}`)),
  );
}
