import { standingsOf } from "../../race/standings.js";
import { Stored } from "../../ui/storage.js";

/** @import { Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/** @typedef {"lobby" | "warm-up" | "countdown" | "table" | "watch" | "results"} ScreenName */

/** Time to see the last cards go home, and for a late tap to land on the table, not on a button. */
const LINGER_MS = 2_000;

/** Chooses this tab's screen, which may trail the room's phase but never misses a race. */
export class ScreenChoice {
  #link;
  #changed;
  /** The race whose results this tab is done with. @type {Stored<{race: string | null}>} */
  #dismissed;
  #wasRacing = false;
  #lingering = false;
  #warming = false;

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
    if (phase === "countdown" || phase === "racing" || unseated) {
      this.#warming = false;
    }
    if (this.#warming) return "warm-up";
    if (phase === "countdown") return "countdown";
    if (this.#atTable(state)) return "table";
    if (phase === "racing") return "watch";
    const unread = state.results && state.results_race !== this.#dismissed.read()?.race;
    if (unread && !this.#dismissed.read()) this.#dismiss(null);
    return unread ? "results" : "lobby";
  }

  /** @param {boolean} warming */
  warmUp(warming) {
    this.#warming = warming;
    this.#changed();
  }

  dismissResults() {
    this.#dismiss(this.#link.state?.results_race ?? null);
    this.#changed();
  }

  recallResults() {
    this.#dismiss(null);
    this.#changed();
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
