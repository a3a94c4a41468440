import { HOST_ENDED } from "../../race/results-words.js";
import { noteOn, standingsOf } from "../../race/standings.js";
import { LAST_CALL_MS, msLeft } from "../../race/time-left.js";
import { el } from "../../ui/dom.js";
import { formatClock, ordinal, plural } from "../../ui/format.js";

/** @import { Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */
/** @import { Standing } from "../../race/standings.js" */

/** A close race would otherwise talk over a racer's own moves. */
const LEAD_TOLD_EVERY_MS = 10_000;
const LINES_KEPT = 4;
const ENDINGS = { resigned: "gave up", stuck: "got stuck", timed_out: "ran out of time" };

/**
 * The race for a screen reader: its start, who leads, who is done, and the time left.
 * @param {RoomLink} link
 */
export function commentary(link) {
  const element = el("div", { class: "visually-hidden", role: "log", "aria-label": "Commentary" });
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

  /** @param {Standing} racer */
  const who = (racer) => (racer.player === link.me ? "You" : racer.name);

  /** @param {Snapshot} state */
  function tick(state) {
    const { race, room } = state;
    if (race && room.cut_short) return sayOnce(`${race.id} ended`, `${HOST_ENDED}.`);
    if (!race || room.phase !== "racing") return;
    sayOnce(race.id, `The race is on, with ${plural(state.racers.length, "racer")}.`);
    for (const racer of standingsOf(state)) {
      const topic = `${race.id} ${racer.player}`;
      if (racer.status === "removed") {
        sayOnce(topic, `The host removed ${racer.name}.`);
      } else if (racer.status === "forfeited") {
        sayOnce(topic, `${who(racer)} forfeited.`);
      } else if (racer.outcome === "finished") {
        sayOnce(topic, `${who(racer)} finished ${ordinal(racer.place)} in ${noteOn(racer)}.`);
      } else if (racer.outcome) {
        sayOnce(topic, `${who(racer)} ${ENDINGS[racer.outcome] ?? "is out"}.`);
      } else if (racer.leads && lead.whose !== topic && link.now() > lead.at + LEAD_TOLD_EVERY_MS) {
        lead = { whose: topic, at: link.now() };
        say(`${who(racer)} took the lead, with ${plural(racer.home, "card")} home.`);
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
    if (moved || called) say(`${formatClock(left)} left.`);
    clock = now;
  }

  return { element, tick };
}
