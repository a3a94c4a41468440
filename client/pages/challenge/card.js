import { BANNED } from "../../account/record.js";
import { rich, t, tn } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { identity } from "../../net/identity.js";
import { startForm } from "../../ranking/start.js";
import { formatDeadline } from "../../ui/dates.js";
import { el, setText } from "../../ui/dom.js";
import { feltCard } from "../../ui/felt-card.js";
import { formatSpan, formatTime, ordinal, sentences } from "../../ui/format.js";
import { invitationLink } from "../../ui/invitation-link.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @import { Challenge } from "../../net/protocol.js" */

/**
 * The top of the page: who challenges you, the time to beat, the way in and the closing time.
 * @param {string} id
 */
export function card(id) {
  const [title, about, closes] = [el("h1"), el("p"), el("p")];
  const [news, door] = [el("p", { class: "headline-figure" }), el("div", { class: "stack" })];
  const invite = invitationLink(`c/${id}`, () => t("Take my challenge"));
  const element = feltCard({ class: "challenge" }, [title, about], [news, door, invite], [closes]);
  let built = "";

  /** @param {Challenge} challenge */
  function show(challenge) {
    const { settings, state, next_round, racing, closes_at, challenger, place } = challenge;
    const rounds = settings.rounds > 1 && tn("{n} round", "{n} rounds", settings.rounds);
    const time = formatDeadline(closes_at);
    title.replaceChildren(...heading(challenge));
    setText(about, [subtitle(challenge), rulesTitle(settings), rounds].filter(Boolean).join(" · "));
    setText(closes, state === "open" ? t("Closes {time}", { time }) : t("Closed {time}", { time }));
    news.replaceChildren(...(timeToBeat(challenge) ?? ownPlace(challenge)));
    news.hidden = !news.firstChild;
    // A newcomer is shown one thing to do.
    const isIn = place || challenger?.id === identity.player?.id;
    invite.hidden = state !== "open" || challenge.evening || !isIn;
    // Only a change of state rebuilds it, so that a half-typed name and the focus stay.
    const key = `${state} ${next_round} ${racing}`;
    if (key !== built) door.replaceChildren(...wayIn(challenge));
    built = key;
  }

  return { element, show };
}

/** @param {Challenge} challenge */
function subtitle({ evening, settings }) {
  return evening ? settings.name && t("Club evening") : settings.name;
}

/** @param {Challenge} challenge */
function heading({ challenger, evening, settings, state, table: [first, second] }) {
  if (evening) return [el("bdi", {}, settings.name ?? t("Club evening"))];
  /** @param {{name: string}} person */
  const named = (person) => ({ name: el("bdi", {}, nameOf(person)) });
  if (state === "closed" && second) {
    if (second.place === first.place) return [t("The challenge is tied")];
    if (first.player === identity.player?.id) return [t("You won the challenge")];
    return rich("{name} won the challenge", named(first));
  }
  if (!challenger || state !== "open") return [t("Challenge")];
  if (challenger.id === identity.player?.id) return [t("Your challenge")];
  return rich("{name} challenges you", named(challenger));
}

/** Gives the best finish in the reader's next round, if they can still play it. @param {Challenge} challenge */
function timeToBeat({ state, next_round, rounds, table }) {
  const best = state === "open" && next_round !== null && rounds[next_round - 1].runs[0];
  const holder = best && table.find(({ player }) => player === best.player);
  if (!best || !holder || best.time_ms === null) return null;
  return rich("The time to beat, set by {name}: {time}", {
    name: el("bdi", {}, nameOf(holder)),
    time: el("strong", {}, formatTime(best.time_ms)),
  });
}

/** @param {Challenge} challenge */
function ownPlace({ place, players, state }) {
  if (place === null || players < 2) return [];
  const figure = el(
    "strong",
    {},
    t("{place} of {total}", { place: ordinal(place), total: players }),
  );
  return state === "closed"
    ? rich("You came {figure}", { figure })
    : rich("So far you are {figure}", { figure });
}

/** @param {Challenge} challenge */
function wayIn({ id, evening, state, next_round: round, racing, settings }) {
  const enter = () => () => identity.ask("POST", `challenges/${id}/attempts`);
  /** @param {string} words */
  const say = (words) => el("p", {}, words);
  if (racing) return [say(t("Your clock is running.")), startForm(t("Resume"), enter)];
  if (state === "closing")
    return [say(t("It has closed, and the last attempts are still running."))];
  if (state === "closed")
    return [say(evening ? t("This evening has closed.") : t("This challenge has closed."))];
  if (identity.banned) return [say(BANNED)];
  if (round === null) return [say(t("You have played every round."))];
  const terms = sentences(
    evening && t("You play the same deals as those who were there, and are marked as late."),
    t("You get one attempt at each deal, and the clock starts when you see the cards."),
    t("You have {span}.", { span: formatSpan(settings.time_limit) }),
    !settings.undo && t("No undo."),
  );
  const action = settings.rounds > 1 ? t("Play round {round}", { round }) : t("Play the deal");
  return [say(terms), startForm(action, enter)];
}
