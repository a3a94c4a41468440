import { t, tn } from "../../../i18n/index.js";
import { nameOf } from "../../../i18n/labels.js";
import { entrantOf } from "../../../net/games.js";
import { formatProgress } from "../../../race/progress.js";
import { standingsOf } from "../../../race/standings.js";
import { LAST_CALL_MS, msLeft } from "../../../race/time-left.js";
import { cue, readySoundOnTap } from "../../../table/sounds.js";
import { el } from "../../../ui/dom.js";
import { formatClock, formatTime, ordinal } from "../../../ui/format.js";
import { Lead } from "./lead.js";

/** @import { Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */
/** @import { Standing } from "../../../race/standings.js" */

/**
 * @typedef {object} Call A moment of the race that a racer also sees and hears.
 * @property {"start" | "ahead" | "behind" | "finish" | "lastCall"} kind
 * @property {string} words
 */

const LINES_KEPT = 4;
/** The last seconds of a countdown are heard. */
const PIPS = 3;
/** Whoever comes to a race later than this has missed its start. */
const START_MS = 3_000;
const FINISH_HEARD_EVERY_MS = 5_000;

/**
 * Tells the race: its start, who leads, who is done, and the time left. A screen reader gets all of
 * it. What concerns a racer is also sounded, and dispatched on `link` as a `call` for their table.
 * @param {RoomLink} link
 */
export function commentary(link) {
  const element = el("div", {
    class: "visually-hidden",
    role: "log",
    "aria-label": t("Commentary"),
  });
  /** @type {Set<string>} */
  const told = new Set();
  let lead = new Lead();
  /** @type {{race?: string, endsAt?: number | null, lastCall?: boolean}} */
  let clock = {};
  let finishHeardAt = -Infinity;
  /** Off for those who only watch, and for what had happened before this tab came. */
  let calling = false;

  /** @param {string} topic */
  const isNews = (topic) => !told.has(topic) && Boolean(told.add(topic));

  /** @param {string} sentence */
  function say(sentence) {
    element.append(el("p", {}, sentence));
    if (element.childElementCount > LINES_KEPT) element.firstElementChild?.remove();
  }

  /** @param {Call["kind"]} kind @param {string} words */
  function call(kind, words, heard = true) {
    if (!calling) return;
    if (heard) cue(kind);
    link.dispatchEvent(new CustomEvent("call", { detail: { kind, words } }));
  }

  /** @param {Snapshot} state */
  function tick(state) {
    const { race, room, racers } = state;
    if (room.phase === "countdown") return countDown(state);
    if (race && room.cut_short) {
      if (isNews(`${race.id} ended`)) say(t("The host ended the race."));
      return;
    }
    if (!race || room.phase !== "racing") return;
    calling = link.own !== null && !racers.find(({ player }) => player === link.me)?.outcome;
    if (calling && isNews(`${race.id} dealt`)) {
      const dealtAt = race.starts_at + (entrantOf(race, link.me)?.wait_ms ?? 0);
      if (link.now() - dealtAt < START_MS) call("start", t("Go!"));
    }
    if (isNews(race.id)) {
      lead = new Lead();
      say(tn("The race is on, with {n} racer.", "The race is on, with {n} racers.", racers.length));
      calling = false;
    }
    const standings = standingsOf(state);
    for (const racer of standings) tellEnding(race.id, racer);
    tellLead(standings.find(({ leads, outcome }) => leads && !outcome));
    tellTime(race.id, state);
  }

  /** @param {Snapshot} state */
  function countDown({ room: { starts_at }, seat }) {
    const left = Math.ceil(((starts_at ?? 0) - link.now()) / 1000);
    if (seat === "here" && left > 0 && left <= PIPS && isNews(`${starts_at} ${left}`)) cue("pip");
  }

  /** @param {string} race @param {Standing} racer */
  function tellEnding(race, racer) {
    const done = racer.outcome || racer.status === "removed";
    if (!done || !isNews(`${race} ${racer.player}`)) return;
    say(endingWords(racer, racer.player === link.me));
    if (racer.outcome !== "finished" || !racer.placed) return;
    const heard = link.now() - finishHeardAt >= FINISH_HEARD_EVERY_MS;
    if (heard) finishHeardAt = link.now();
    const [name, place] = [nameOf(racer), ordinal(racer.place)];
    call("finish", t("{name} finished {place}", { name, place }), heard);
  }

  /** @param {Standing} [leader] */
  function tellLead(leader) {
    const wasMine = lead.holder === link.me;
    if (!lead.passesTo(leader?.player, link.now()) || !leader) return;
    const [name, percent] = [nameOf(leader), formatProgress(leader.way)];
    if (leader.player === link.me) {
      say(t("You took the lead, at {percent}.", { percent }));
      call("ahead", t("You lead"));
    } else {
      say(t("{name} took the lead, at {percent}.", { name, percent }));
      if (wasMine) call("behind", t("{name} took the lead", { name }));
    }
  }

  /**
   * Tells the time left at the last call, and whenever the end moves. A finish is not the moment:
   * the grace clock that it starts comes in a later message.
   * @param {string} race
   * @param {Snapshot} state
   */
  function tellTime(race, state) {
    const left = msLeft(link, state);
    const now = { race, endsAt: state.room.ends_at, lastCall: left <= LAST_CALL_MS };
    const moved = clock.race === race && clock.endsAt !== now.endsAt;
    const called = now.lastCall && !(clock.race === race && clock.lastCall);
    if (moved || called) say(t("{time} left.", { time: formatClock(left) }));
    if (called && left > 0) call("lastCall", t("Last minute"));
    clock = now;
  }

  readySoundOnTap();
  return { element, tick };
}

/** @param {Standing} racer @param {boolean} mine */
function endingWords(racer, mine) {
  const name = nameOf(racer);
  if (racer.status === "removed") return t("The host removed {name}.", { name });
  if (racer.status === "forfeited")
    return mine ? t("You forfeited.") : t("{name} forfeited.", { name });
  switch (racer.outcome) {
    case "finished": {
      const [place, time] = [ordinal(racer.place), formatTime(racer.time_ms ?? 0)];
      return mine
        ? t("You finished {place} in {time}.", { place, time })
        : t("{name} finished {place} in {time}.", { name, place, time });
    }
    case "resigned":
      return mine ? t("You gave up.") : t("{name} gave up.", { name });
    case "stuck":
      return mine ? t("You got stuck.") : t("{name} got stuck.", { name });
    case "timed_out":
      return mine ? t("You ran out of time.") : t("{name} ran out of time.", { name });
    default:
      return mine ? t("Your race is over.") : t("{name} is out.", { name });
  }
}
