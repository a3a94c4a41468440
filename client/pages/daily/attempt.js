import { BANNED } from "../../account/record.js";
import { rich, t, tn } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { timeOrHome } from "../../race/results-words.js";
import { startForm } from "../../ranking/start.js";
import { formatDay, formatReset } from "../../ui/dates.js";
import { el, setText } from "../../ui/dom.js";
import { feltCard } from "../../ui/felt-card.js";
import { formatSpan, sentences } from "../../ui/format.js";
import { learnAddress, replayAddress } from "../../ui/links.js";
import { particulars, shareResult } from "./sharing.js";

/** @import { Attempt, Today } from "./days.js" */

/** Today's deal: the way in, the way back in, or how it went. */
export function attempt() {
  const [date, details, streak, next] = [el("p"), el("p"), el("p"), el("p")];
  const body = el("div", { class: "stack" });
  const element = feltCard(
    { "aria-label": t("Today’s deal") },
    [el("h1", {}, t("Daily deal")), date],
    [body],
    [streak, next],
  );
  /** @type {Today} */
  let latest;
  let built = "";

  /** @param {Today} daily */
  function show(daily) {
    const { today, state, timezone } = (latest = daily);
    setText(date, formatDay(today.day, "full"));
    setText(streak, streakWords(daily));
    setText(next, t("Next deal: {time}", { time: formatReset(today.ends_at, timezone) }));
    if (today.result) setText(details, particulars(today.result, today.finishers));
    // Only a change of state rebuilds it, so that a half-typed name and the focus stay.
    const key = `${today.day} ${state} ${today.result?.race}`;
    if (key !== built) body.replaceChildren(...(today.result ? past(today.result) : door(daily)));
    built = key;
  }

  /** @param {Attempt} result */
  function past(result) {
    const share = () =>
      shareResult(latest.today, latest.today.result ?? result, latest.streak.current);
    return pastAttempt(result, details, share);
  }

  return { element, show };
}

/**
 * Shows how an attempt went, with ways to share it and to look back at it.
 * @param {Attempt} result
 * @param {HTMLElement} details
 * @param {() => unknown} share
 */
export function pastAttempt(result, details, share) {
  const me = identity.player?.id ?? "";
  return [
    el("div", { class: "headline-figure" }, el("p", {}, outcomeWords(result)), details),
    el(
      "div",
      { class: "row" },
      el("button", { class: "primary", onclick: share }, t("Share result")),
      el("a", { class: "button", href: replayAddress(result.race, me) }, t("Replay")),
      el("a", { class: "button", href: learnAddress(result.race, me) }, t("Learn from it")),
    ),
  ];
}

/** @param {Attempt} result */
function outcomeWords(result) {
  const score = el("strong", {}, timeOrHome(result));
  if (result.outcome === "finished") return rich("You finished in {time}", { time: score });
  if (result.outcome === "resigned") return rich("You gave up with {score}", { score });
  if (result.outcome === "stuck") return rich("You were stuck with {score}", { score });
  return result.outcome === "timed_out" ? rich("Time ran out with {score}", { score }) : [score];
}

/** @param {Today} daily */
function door({ state, time_limit }) {
  const enter = () => () => identity.ask("POST", "daily");
  if (identity.banned) return [el("p", {}, BANNED)];
  if (state === "done") return [el("p", {}, t("You have played today’s deal."))];
  if (state === "racing") {
    return [el("p", {}, t("Your clock is running.")), startForm(t("Resume"), enter)];
  }
  return [
    el(
      "p",
      {},
      t("One deal for everyone, and it can be won."),
      " ",
      el("b", {}, t("Your first attempt counts, and the clock starts when you see the cards.")),
      " ",
      t("You have {span}.", { span: formatSpan(time_limit) }),
    ),
    startForm(t("Play today’s deal"), enter),
  ];
}

/** @param {Today} daily */
function streakWords({ streak: { current, longest }, state }) {
  const start =
    state === "done"
      ? t("Finish tomorrow’s to start a streak.")
      : t("Finish it to start a streak.");
  return sentences(
    current ? tn("Your streak: {n} day.", "Your streak: {n} days.", current) : start,
    longest > current && tn("Your longest is {n} day.", "Your longest is {n} days.", longest),
  );
}
