import { entrantOf } from "../../net/games.js";
import { standingsOf } from "../../race/standings.js";
import { Stored } from "../../ui/storage.js";

/** @import { Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/** @typedef {"warm-up" | "play-on"} Pastime A game that is no part of a race. */
/** @typedef {"lobby" | Pastime | "countdown" | "held" | "table" | "watch" | "results"} ScreenName */

/** Time to see the last cards go home, and for a late tap to land on the table, not on a button. */
const LINGER_MS = 2_000;
/** A warm-up ends this long before the cards come, as it does at a countdown. */
const CALL_BACK_MS = 5_000;

/** Chooses this tab's screen, which may trail the room's phase but never misses a race. */
export class ScreenChoice {
  #link;
  #changed;
  /** The race whose results this tab is done with. @type {Stored<{race: string | null}>} */
  #dismissed;
  #wasRacing = false;
  #lingering = false;
  /** @type {Pastime | null} */
  #pastime = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #callBack;

  /** @param {RoomLink} link @param {string} code @param {() => void} changed */
  constructor(link, code, changed) {
    this.#link = link;
    this.#changed = changed;
    this.#dismissed = new Stored(`dismissed:${code}`, {
      version: 1,
      valid: (value) => "race" in value,
      perTab: true,
    });
  }

  /** @param {Snapshot} state @returns {ScreenName} */
  choose(state) {
    const { phase } = state.room;
    // Results from before this tab arrived, or from before the race now on, are old news.
    const stale = phase === "lobby" ? !this.#dismissed.read() : phase !== "results";
    if (stale) this.#dismiss(state.results_race);
    const unseated = state.why_unseated && this.#link.stance !== "watch";
    const calledBack = this.#pastime === "play-on" && phase === "racing";
    if (calledBack || this.timeToSpare() <= 0 || unseated) this.#pastime = null;
    if (this.#pastime) return this.#pastime;
    if (phase === "countdown") return "countdown";
    if (this.#isHeld(state)) return "held";
    if (this.#atTable(state)) return "table";
    if (phase === "racing") return "watch";
    const unread = state.results && state.results_race !== this.#dismissed.read()?.race;
    if (unread && !this.#dismissed.read()) this.#dismiss(null);
    return unread ? "results" : "lobby";
  }

  /** @param {boolean} warming */
  warmUp(warming) {
    this.#pastime = warming ? "warm-up" : null;
    const spare = this.timeToSpare();
    clearTimeout(this.#callBack);
    if (warming && spare < Infinity) this.#callBack = setTimeout(() => this.warmUp(false), spare);
    this.#changed();
  }

  /** @param {boolean} playing */
  playOn(playing) {
    this.#pastime = playing ? "play-on" : null;
    this.#changed();
  }

  /** Says for how many milliseconds this tab can play something other than the room's race. */
  timeToSpare() {
    const { state, me } = this.#link;
    if (state?.race && this.#isHeld(state)) {
      const start = state.race.starts_at + (entrantOf(state.race, me)?.wait_ms ?? 0);
      return start - CALL_BACK_MS - this.#link.now();
    }
    return state?.room.phase === "countdown" || state?.room.phase === "racing" ? 0 : Infinity;
  }

  dismissResults() {
    this.#dismiss(this.#link.state?.results_race ?? null);
    this.#changed();
  }

  recallResults() {
    this.#dismiss(null);
    this.#changed();
  }

  /** @param {Snapshot} state */
  #isHeld({ race, racers, seat }) {
    const racing = racers.some(({ player }) => player === this.#link.me);
    return Boolean(race?.withheld) && racing && seat === "here";
  }

  /** @param {string | null} race */
  #dismiss(race) {
    if (this.#dismissed.read()?.race !== race) this.#dismissed.write({ race });
  }

  /** @param {Snapshot} state */
  #atTable(state) {
    const { racers, room } = state;
    const { own, me } = this.#link;
    const outcome = racers.find(({ player }) => player === me)?.outcome;
    const inRace = own !== null && room.phase === "racing";
    const racing = inRace && !outcome;
    if (this.#wasRacing && !racing && own && outcome !== "resigned") {
      this.#lingering = true;
      setTimeout(() => {
        this.#lingering = false;
        this.#changed();
      }, LINGER_MS);
    }
    this.#wasRacing = racing;
    return racing || this.#lingering || (inRace && awaitsResults(state));
  }
}

/** For a moment after the last person is done, a race is still on. @param {Snapshot} state */
function awaitsResults(state) {
  return standingsOf(state).every(({ outcome, absent, bot }) => outcome || absent || bot);
}
