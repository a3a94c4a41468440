import { BANNED } from "../../account/record.js";
import { identity } from "../../net/identity.js";
import { timeOrHome } from "../../race/results-words.js";
import { startForm } from "../../ranking/start.js";
import { formatDay, formatReset } from "../../ui/dates.js";
import { el, setText } from "../../ui/dom.js";
import { formatSpan, plural } from "../../ui/format.js";
import { replayAddress } from "../../ui/links.js";
import { particulars, shareResult } from "./sharing.js";

/** @import { Attempt, Today } from "./days.js" */

const OUTCOMES = {
  finished: "You finished in",
  resigned: "You gave up with",
  stuck: "You were stuck with",
  timed_out: "Time ran out with",
};

/** Today's deal: the way in, the way back in, or how it went. */
export function attempt() {
  const [date, details, streak, next] = [el("p"), el("p"), el("p"), el("p")];
  const body = el("div", { class: "stack" });
  const element = el(
    "section",
    { class: "daily-attempt", "aria-label": "Today’s deal" },
    el("header", {}, el("h1", {}, "Daily deal"), date),
    body,
    el("footer", { class: "soft" }, streak, next),
  );
  /** @type {Today} */
  let latest;
  let built = "";

  /** @param {Today} daily */
  function show(daily) {
    const { today, state, timezone } = (latest = daily);
    setText(date, formatDay(today.day, "full"));
    setText(streak, streakWords(daily));
    setText(next, `Next deal: ${formatReset(today.ends_at, timezone)}`);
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
 * Shows how an attempt went, with Share and Replay.
 * @param {Attempt} result
 * @param {HTMLElement} details
 * @param {() => unknown} share
 */
export function pastAttempt(result, details, share) {
  const href = replayAddress(result.race, identity.player?.id ?? "");
  return [
    el(
      "div",
      { class: "daily-result" },
      el("p", {}, `${OUTCOMES[result.outcome] ?? ""} `, el("strong", {}, timeOrHome(result))),
      details,
    ),
    el(
      "div",
      { class: "row" },
      el("button", { class: "primary", onclick: share }, "Share result"),
      el("a", { class: "button", href }, "Replay"),
    ),
  ];
}

/** @param {Today} daily */
function door({ state, time_limit }) {
  const enter = () => () => identity.ask("POST", "daily");
  if (identity.banned) return [el("p", {}, BANNED)];
  if (state === "done") return [el("p", {}, "You have played today’s deal.")];
  if (state === "racing") {
    return [el("p", {}, "Your clock is running."), startForm("Resume", enter)];
  }
  return [
    el(
      "p",
      {},
      "One deal for everyone, and it can be won. ",
      el("b", {}, "Your first attempt counts, and the clock starts when you see the cards."),
      ` You have ${formatSpan(time_limit)}.`,
    ),
    startForm("Play today’s deal", enter),
  ];
}

/** @param {Today} daily */
function streakWords({ streak: { current, longest }, state }) {
  const best = longest > current ? ` Your longest is ${plural(longest, "day")}.` : "";
  if (current) return `Your streak: ${plural(current, "day")}.${best}`;
  return `Finish ${state === "done" ? "tomorrow’s" : "it"} to start a streak.${best}`;
}
