import { t, tn } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { Refusal } from "../../net/api.js";
import { identity } from "../../net/identity.js";
import { reportLink } from "../../reporting/report.js";
import { addressedId } from "../../ui/address.js";
import { formatDate } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { load } from "../../ui/loading.js";
import { pageTitle } from "../../ui/site.js";
import { stateView } from "../../ui/state.js";
import { recentRaces } from "./races.js";
import { records } from "./records.js";
import { rivalList, showHeadToHead } from "./rivals.js";

/** @import { Profile } from "./career.js" */

const main = el("main", { class: "page narrow stack profile" });
document.body.append(siteHeader(), main);
load(
  main,
  { heading: "h1", waiting: t("Finding the player"), failed: t("The profile did not load") },
  async () => {
    await identity.load();
    try {
      return view(await identity.ask("GET", `players/${addressedId()}`));
    } catch (refusal) {
      if (refusal instanceof Refusal && refusal.code === "no_such_player") return [nobody()];
      throw refusal;
    }
  },
);

/** @param {Profile} profile */
function view(profile) {
  document.title = pageTitle(nameOf(profile.player));
  const sections = [heading(profile)];
  if (profile.forms.length) sections.push(records(profile));
  if (profile.rivals.length) sections.push(rivalList(profile));
  sections.push(profile.races.length ? recentRaces(profile) : unraced(profile));
  const { player } = profile;
  if (identity.player?.id !== player.id) {
    const name = () => nameOf(player);
    sections.push(reportLink(t("Report this name"), name, { kind: "name", player: player.id }));
  }
  return sections;
}

/** @param {Profile} profile @returns {HTMLElement} */
function heading({ player, created_at, total_races, daily_streak: { current, longest } }) {
  const me = identity.player;
  const facts = [
    t("Joined {date}", { date: formatDate(created_at) }),
    total_races && tn("{n} race", "{n} races", total_races),
    longest > current
      ? t("Daily streak {current}, longest {longest}", { current, longest })
      : current && t("Daily streak {current}", { current }),
  ];
  const action =
    me?.id === player.id
      ? el("a", { class: "button", href: "me" }, t("Your account"))
      : me &&
        !identity.banned &&
        el("button", { onclick: () => showHeadToHead(me.id, player.id) }, t("Against you"));
  return el(
    "div",
    { class: "profile-heading" },
    el("h1", {}, el("bdi", {}, nameOf(player))),
    action,
    el("p", { class: "soft" }, facts.filter(Boolean).join(" · ")),
  );
}

/** @param {Profile} profile */
function unraced({ player }) {
  const start = el("a", { class: "button primary", href: "./" }, t("Start a race"));
  return stateView("empty", {
    title: t("No races yet"),
    message: t("A rating, records and rivals appear here after the first."),
    actions: identity.player?.id === player.id ? [start] : [],
  });
}

function nobody() {
  return stateView("empty", {
    heading: "h1",
    title: t("No such player"),
    message: t("The link may be wrong, or the player may be gone."),
    actions: [el("a", { class: "button", href: "leaderboards" }, t("Leaderboards"))],
  });
}
