// The dialogs of a club's hosts.

import { locale, t, tn } from "../../i18n/index.js";
import { enterSeated } from "../../net/entering.js";
import { closingButton, confirm, dialogActions, openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { amounts, askingForm, choice, field } from "../../ui/form.js";
import { formatNumber, formatSpan } from "../../ui/format.js";
import { USUAL_SETTINGS, withGame } from "../../ui/game-settings.js";
import { rulesFields } from "../../ui/rules-fields.js";
import { timeLimitChoice } from "../../ui/settings-fields.js";
import { report } from "../../ui/toast.js";

/** @import { Wire } from "../../net/protocol.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { ClubLink } from "./link.js" */

const DAY_MS = 86_400_000;
const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const ROUNDS = [1, 2, 3, 4, 5, 7, 10];
const LATE_HOURS = [3, 12, 24, 48, 72, 144];
const BEST = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 40];
const FINALISTS = [0, 2, 3, 4, 6, 8];

/** @param {ClubLink} link */
export function describe(link) {
  const text = el("textarea", { rows: 6, dir: "auto" }, link.club.description);
  const save = () => link.ask("PATCH", "", { description: text.value });
  formDialog(t("About the club"), save, [field(t("Description"), text)]);
}

/** @param {ClubLink} link @param {string} [id] Of the plan to change. */
export function planEvening(link, id) {
  const plan = link.club.plans.find((each) => each.id === id);
  let settings = plan?.settings ?? { ...USUAL_SETTINGS, rounds: 3, time_limit: 900 };
  const [date, hour] = plan?.local.split("T") ?? [dayIn(link, 1), "20:00"];
  const day = el("input", { type: "date", required: true, value: date });
  const time = el("input", { type: "time", required: true, value: hour.slice(0, 5) });
  const zone = zoneChoice(plan?.zone ?? OWN_ZONE);
  const weekly = el("input", { type: "checkbox", checked: plan?.weekly });
  const rounds = amounts(ROUNDS, settings.rounds, formatNumber);
  const limit = timeLimitChoice(settings.time_limit);
  const late = amounts(LATE_HOURS, plan?.late_hours ?? 48, formatHours);
  const rules = rulesFields(settings, (game) => {
    settings = withGame({ ...settings, grace: settings.time_limit / 3 }, game);
    limit.value = `${settings.time_limit}`;
  });

  function save() {
    const { variant, cells, difficulty, autoplay, undo, boards } = settings;
    const game = { variant, cells, difficulty, autoplay, undo, boards, ranking: "progress" };
    return link.ask(plan ? "PUT" : "POST", plan ? `/plans/${id}` : "/plans", {
      local: `${day.value}T${time.value}`,
      zone: zone.value,
      weekly: weekly.checked,
      late_hours: Number(late.value),
      settings: { ...game, rounds: Number(rounds.value), time_limit: Number(limit.value) },
    });
  }

  const cancel = () =>
    askFirst(
      t("Cancel this plan?"),
      t("Evenings that have begun stay in the club’s tables."),
      t("Cancel the plan"),
      () => link.ask("DELETE", `/plans/${id}`),
    );
  formDialog(plan ? t("Change the evening") : t("Plan an evening"), save, [
    pairs(field(t("Date"), day), field(t("Time of day"), time)),
    field(t("Time zone"), zone),
    el("label", { class: "check" }, weekly, t("Repeat every week")),
    rules.picker,
    pairs(...rules.details, field(t("Rounds"), rounds), field(t("Time limit"), limit)),
    field(t("Time to play it late"), late),
    plan &&
      el(
        "p",
        { class: "links" },
        plan.weekly && aside(t("Skip the next one"), () => link.ask("POST", `/plans/${id}/skip`)),
        aside(t("Cancel the plan"), cancel),
      ),
  ]);
}

/** @param {ClubLink} link @param {string} [id] Of the season to change. */
export function planSeason(link, id) {
  const season = link.club.seasons.find((each) => each.id === id);
  const suggested = t("Season {number}", { number: link.club.seasons.length + 1 });
  const name = el("input", { required: true, dir: "auto", value: season?.name ?? suggested });
  const [first, last] = [
    season?.first_day ?? dayIn(link, 0),
    season?.last_day ?? dayIn(link, 55),
  ].map((value) => el("input", { type: "date", required: true, value }));
  const zone = zoneChoice(season?.zone ?? link.club.plans[0]?.zone ?? OWN_ZONE);
  const best = amounts(BEST, season?.best ?? 6, formatNumber);
  const finalists = amounts(FINALISTS, season?.finalists ?? 0, (count) =>
    count ? tn("Top {n}", "Top {n}", count) : t("No final"),
  );
  const save = () =>
    link.ask(season ? "PUT" : "POST", season ? `/seasons/${id}` : "/seasons", {
      name: name.value,
      first_day: first.value,
      last_day: last.value,
      zone: zone.value,
      best: Number(best.value),
      finalists: Number(finalists.value),
    });
  const remove = () =>
    askFirst(
      t("Delete this season?"),
      t("Its evenings stay, and can count in another."),
      t("Delete the season"),
      () => link.ask("DELETE", `/seasons/${id}`),
    );
  formDialog(season ? t("Change the season") : t("Plan a season"), save, [
    field(t("Name of the season"), name),
    pairs(field(t("First day"), first), field(t("Last day"), last)),
    field(t("Time zone"), zone),
    pairs(field(t("Evenings that count"), best), field(t("Knockout final"), finalists)),
    season && aside(t("Delete the season"), remove),
  ]);
}

/** @param {ClubLink} link @param {string} id */
export async function callFinal(link, id) {
  const words = {
    title: t("Set up the final"),
    message: t(
      "The club’s room becomes a knockout in which only the finalists have seats. Everyone else can watch. Its winner is the champion.",
    ),
    action: t("Go to the room"),
  };
  if (!(await confirm(words))) return;
  await link.ask("POST", `/seasons/${id}/final`);
  if (link.club.final?.finalist) enterSeated(link.club.code);
  else location.assign(`r/${link.club.code}`);
}

/** @param {ClubLink} link @param {string} id */
export function skipFinal(link, id) {
  return askFirst(
    t("End without a final"),
    t("Whoever leads the table becomes the champion."),
    t("End the season"),
    () => link.ask("DELETE", `/seasons/${id}/final`),
  );
}

/** @param {ClubLink} link */
export function connectChat(link) {
  const address = el("input", { type: "url", required: true, autocomplete: "off" });
  const save = () => link.ask("PUT", "/webhook", { address: address.value, language: locale });
  const how = t(
    "Make a webhook in your Discord or Slack channel’s settings, and paste its address here. It is never shown again, to anyone.",
  );
  formDialog(t("Post results to a chat"), save, [
    el("p", { class: "soft" }, how),
    field(t("Webhook address"), address),
  ]);
}

/** @param {ClubLink} link @param {Wire["Member"]} member */
export function manage(link, { id, name, role }) {
  const cohost = role !== "cohost";
  /** @param {string} words @param {string} note @param {() => Promise<unknown>} run */
  const option = (words, note, run) =>
    closingButton([words, el("small", {}, note)], () => report(run()));
  openDialog(
    name,
    el(
      "div",
      { class: "choices" },
      link.club.role === "owner" &&
        option(
          cohost ? t("Make co-host") : t("Make an ordinary member"),
          t("A co-host plans evenings and seasons, and runs the room when you are away."),
          () => link.ask("PATCH", `/members/${id}`, { cohost }),
        ),
      option(t("Remove from the club"), t("They can join again unless the room is locked."), () =>
        link.ask("DELETE", `/members/${id}`),
      ),
    ),
  );
}

/**
 * A dialog that stays open, with all that was typed, until `save` succeeds.
 * @param {string} title
 * @param {() => Promise<unknown>} save
 * @param {Child[]} fields
 */
function formDialog(title, save, fields) {
  const submit = () => save().then(() => dialog.close());
  const dialog = openDialog(
    title,
    askingForm({ class: "stack club-form" }, submit, (problem) => [
      ...fields,
      problem,
      dialogActions(el("button", { class: "primary" }, t("Save"))),
    ]),
  );
}

/** @param {string} title @param {string} message @param {string} action @param {() => Promise<unknown>} run */
async function askFirst(title, message, action, run) {
  if (await confirm({ title, message, action, cancel: t("Keep it"), danger: true })) await run();
}

/** @param {string} words @param {() => Promise<unknown>} run */
function aside(words, run) {
  return closingButton(words, () => report(run()), { type: "button", class: "link" });
}

/** @param {...Child} fields */
function pairs(...fields) {
  return el("div", { class: "club-pairs" }, fields);
}

/** @param {string} chosen */
function zoneChoice(chosen) {
  const zones = [...new Set([chosen, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  const select = choice(
    zones.map((zone) => [zone, zone.replaceAll("_", " ")]),
    chosen,
  );
  return Object.assign(select, { translate: false });
}

/** Gives the reader's date some days from now, as a date field takes it. @param {ClubLink} link @param {number} days */
function dayIn(link, days) {
  const then = new Date(link.clock.now() + days * DAY_MS);
  return new Date(+then - then.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {number} hours */
function formatHours(hours) {
  if (hours % 24) return formatSpan(hours * 3600);
  return formatNumber(hours / 24, { style: "unit", unit: "day", unitDisplay: "long" });
}
