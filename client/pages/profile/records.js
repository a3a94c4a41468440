import { t, tn } from "../../i18n/index.js";
import { el } from "../../ui/dom.js";
import { choice } from "../../ui/form.js";
import { formatNumber, formatTime, ordinal } from "../../ui/format.js";
import { replayAddress } from "../../ui/links.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { ratingChart } from "./chart.js";
import { figure } from "./figure.js";
import { recentRaceLines, trend } from "./trend.js";

/** @import { Best, Form, Profile } from "./career.js" */

/** A player's rating and records, for one set of rules at a time. @param {Profile} profile */
export function records(profile) {
  const { player, forms } = profile;
  const lines = recentRaceLines(profile);
  const rules = choice(
    forms.map((form, index) => [index, rulesTitle(form)]),
    0,
  );
  const body = el("div", { class: "stack" });
  const show = () => {
    const form = forms[Number(rules.value)];
    const [figures, ...chart] = formView(form, player.id);
    body.replaceChildren(figures, trend(form, player.id, lines), ...chart);
  };
  rules.setAttribute("aria-label", t("Rules"));
  rules.addEventListener("change", show);
  show();
  return el(
    "section",
    { class: "panel stack", "aria-label": t("Records") },
    forms.length > 1 ? rules : el("h2", {}, rulesTitle(forms[0])),
    body,
  );
}

/** @param {Form} form @param {string} player */
function formView(form, player) {
  /** @param {Best | null} best @param {(value: number) => string} format */
  const replay = (best, format) =>
    best ? el("a", { href: replayAddress(best.race, player) }, format(best.value)) : "–";
  const solo = form.solo_streak;
  const figures = el(
    "dl",
    { class: "records" },
    form.rating === null
      ? figure(t("Rating"), "–", t("no rated race"))
      : figure(t("Rating"), form.rating, standing(form)),
    figure(t("Wins"), formatNumber(form.wins), tn("in {n} race", "in {n} races", form.races)),
    figure(t("Best streak"), form.longest_streak, t("now {streak}", { streak: form.streak })),
    figure(t("Best time"), replay(form.best_time, formatTime)),
    figure(t("Fewest moves"), replay(form.fewest_moves, formatNumber)),
    figure(t("Finishes"), formatNumber(form.finishes)),
    solo &&
      figure(t("Best solo streak"), solo.longest, t("now {streak}", { streak: solo.current })),
  );
  return form.chart.length ? [figures, ratingChart(form.chart)] : [figures];
}

/** @param {Form} form */
function standing({ rank, provisional }) {
  if (!rank) return provisional ? t("provisional") : "";
  return provisional ? t("{place}, provisional", { place: ordinal(rank) }) : ordinal(rank);
}
