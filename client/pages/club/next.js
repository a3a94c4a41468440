import { enterEvening, formatEvening, startsIn } from "../../club/evenings.js";
import { rich, t, tn } from "../../i18n/index.js";
import { enterSeated } from "../../net/entering.js";
import { el, setText } from "../../ui/dom.js";
import { sentences } from "../../ui/format.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { action, hostAction, named, section } from "./parts.js";

/** @import { Wire } from "../../net/protocol.js" */
/** @import { ClubLink } from "./link.js" */

const TICK_MS = 250;

/** Counts down to `data-at` for as long as it is on the page. */
class Countdown extends HTMLElement {
  now = () => 0;
  #timer = 0;

  connectedCallback() {
    const tick = () => setText(this, startsIn(Number(this.dataset.at) - this.now()));
    this.#timer = setInterval(tick, TICK_MS);
    tick();
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }
}
customElements.define("evening-countdown", Countdown);

/** The evenings that the viewer can still play, and the plans behind them. @param {ClubLink} link */
export function whatIsNext(link) {
  const { next, final, plans } = link.club;
  const plan = hostAction(
    link,
    plans.length ? t("Plan another evening") : t("Plan an evening"),
    (dialogs) => dialogs.planEvening(link),
    { class: plans.length || final ? "link" : "primary" },
  );
  const calendar = el("a", { href: link.file("/calendar.ics") }, t("Add to calendar"));
  return [
    section(
      t("What is next"),
      final && finalCard(link, final),
      next.map((evening) => (evening.plan ? planned(link, evening) : begun(link, evening))),
      !next.length && !final && el("p", { class: "soft" }, t("Nothing is planned yet.")),
      plans.length ? el("p", { class: "links" }, calendar, plan) : plan,
    ),
  ];
}

/** @param {ClubLink} link @param {Wire["NextEvening"]} evening */
function planned(link, evening) {
  const plan = link.club.plans.find(({ id }) => id === evening.plan);
  if (!plan) return null;
  const { starts_at, zone, settings } = plan;
  const countdown = new Countdown();
  countdown.now = () => link.clock.now();
  Object.assign(countdown, { role: "timer" }).dataset.at = `${starts_at}`;
  const [here, there] = [formatEvening(starts_at), formatEvening(starts_at, zone)];
  const facts = sentences(
    tn("{n} round of {game}.", "{n} rounds of {game}.", settings.rounds, {
      game: rulesTitle(settings),
    }),
    plan.weekly && t("Every week."),
  );
  const finePrint = sentences(
    t("If you miss it, you can play until {time}.", { time: formatEvening(plan.closes_at) }),
    here !== there &&
      t("In {zone} it starts on {time}.", { zone: zone.replaceAll("_", " "), time: there }),
  );
  return el(
    "div",
    { class: "club-evening", "data-plan": plan.id },
    el("h3", {}, here),
    countdown,
    el("p", {}, facts),
    evening.way_in === "live" && liveButton(link),
    el("small", {}, finePrint),
    hostAction(link, t("Change or cancel"), (dialogs) => dialogs.planEvening(link, plan.id)),
  );
}

/** @param {ClubLink} link @param {Wire["NextEvening"]} evening */
function begun(link, { starts_at, closes_at, way_in, challenge }) {
  const late = t("You can still play its deals until {time}. You will be marked as late.", {
    time: formatEvening(closes_at),
  });
  return el(
    "div",
    { class: "club-evening", "data-challenge": challenge },
    el("h3", {}, formatEvening(starts_at)),
    el("p", { class: "soft" }, way_in === "live" ? t("The evening is on now.") : late),
    way_in === "live"
      ? liveButton(link)
      : el("a", { class: "button primary", href: `c/${challenge}` }, t("Play it now")),
  );
}

/** @param {ClubLink} link @param {Wire["NextFinal"]} final */
function finalCard(link, { club, season, finalist }) {
  const name = link.club.seasons.find(({ id }) => id === season)?.name ?? "";
  return el(
    "div",
    { class: "club-evening" },
    el("h3", {}, rich("The final of {season}", { season: el("bdi", {}, name) })),
    finalist && el("p", {}, t("You are in the final.")),
    finalist
      ? el("button", { class: "primary", onclick: () => enterSeated(club) }, t("Take a seat"))
      : el("a", { class: "button primary", href: `r/${club}` }, t("Go to the room")),
  );
}

/** @param {ClubLink} link */
function liveButton(link) {
  const words = t("Join the evening");
  return action(words, () => named(words, () => enterEvening(link.club.code)), {
    class: "primary",
  });
}
