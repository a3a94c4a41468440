import { t, tn } from "../../../i18n/index.js";
import { nameOf } from "../../../i18n/labels.js";
import { formatProgress } from "../../../race/progress.js";
import { standingsOf } from "../../../race/standings.js";
import { LAST_CALL_MS, msLeft } from "../../../race/time-left.js";
import { el } from "../../../ui/dom.js";
import { formatClock, formatTime, ordinal } from "../../../ui/format.js";

/** @import { Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */
/** @import { Standing } from "../../../race/standings.js" */

/** A close race would otherwise talk over a racer's own moves. */
const LEAD_TOLD_EVERY_MS = 10_000;
const LINES_KEPT = 4;

/**
 * The race for a screen reader: its start, who leads, who is done, and the time left.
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
  let lead = { whose: "", at: -Infinity };
  /** @type {{race?: string, endsAt?: number | null, lastCall?: boolean}} */
  let clock = {};

  /** @param {string} sentence */
  function say(sentence) {
    element.append(el("p", {}, sentence));
    if (element.childElementCount > LINES_KEPT) element.firstElementChild?.remove();
  }

  /** @param {string} topic @param {string} sentence */
  function sayOnce(topic, sentence) {
    if (!told.has(topic)) say(sentence);
    told.add(topic);
  }

  /** @param {Snapshot} state */
  function tick(state) {
    const { race, room } = state;
    if (race && room.cut_short) return sayOnce(`${race.id} ended`, t("The host ended the race."));
    if (!race || room.phase !== "racing") return;
    const size = state.racers.length;
    sayOnce(
      race.id,
      tn("The race is on, with {n} racer.", "The race is on, with {n} racers.", size),
    );
    for (const racer of standingsOf(state)) {
      const topic = `${race.id} ${racer.player}`;
      const mine = racer.player === link.me;
      if (racer.outcome || racer.status === "removed") {
        sayOnce(topic, endingWords(racer, mine));
      } else if (racer.leads && lead.whose !== topic && link.now() > lead.at + LEAD_TOLD_EVERY_MS) {
        lead = { whose: topic, at: link.now() };
        say(leadWords(racer, mine));
      }
    }
    tellTime(race.id, state);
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
    clock = now;
  }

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

/** @param {Standing} racer @param {boolean} mine */
function leadWords(racer, mine) {
  if (typeof racer.progress === "number") {
    const [name, percent] = [nameOf(racer), formatProgress(racer.progress)];
    return mine
      ? t("You took the lead, at {percent}.", { percent })
      : t("{name} took the lead, at {percent}.", { name, percent });
  }
  return mine
    ? tn(
        "You took the lead, with {n} card home.",
        "You took the lead, with {n} cards home.",
        racer.home,
      )
    : tn(
        "{name} took the lead, with {n} card home.",
        "{name} took the lead, with {n} cards home.",
        racer.home,
        { name: nameOf(racer) },
      );
}
