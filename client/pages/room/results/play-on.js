// Finishing a game that the race's end cut off. Nothing of it is sent.

import { loadGame } from "../../../games/index.js";
import { t, tc } from "../../../i18n/index.js";
import { cellsOf } from "../../../net/games.js";
import { can, isSolitary } from "../../../race/modes.js";
import { hasGame } from "../../../race/statuses.js";
import { practiceLink } from "../../../replay/handover.js";
import { lineOf } from "../../../replay/line.js";
import { Play } from "../../../table/play.js";
import { el, setText } from "../../../ui/dom.js";
import { Stored } from "../../../ui/storage.js";
import { report } from "../../../ui/toast.js";
import { ownActions } from "../racing/late-moves.js";

/** @import { Action, Game } from "../../../games/index.js" */
/** @import { RaceReport, Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */
/** @import { ScreenChoice } from "../screens.js" */

/** @typedef {ReturnType<typeof offerToFinish>} Offer */

/** How far this tab has played on. @type {Stored<{race: string, actions: Action[], ms: number}>} */
const kept = new Stored("played-on", {
  version: 1,
  valid: ({ actions, ms }) => Array.isArray(actions) && Number.isFinite(ms),
  perTab: true,
});

/** @param {RaceReport} race */
const keptOf = (race) => (kept.read()?.race === race.id ? kept.read() : null);

/**
 * Gives a racer's game as they left it, or null if there is nothing to finish. Its face-down cards
 * come from the report, which the server gives only to those who may know the deal.
 * @param {RaceReport} race
 * @param {string} [me]
 */
async function stoppedGame(race, me) {
  const mine = race.results.find((result) => result.player === me && hasGame(result));
  const { counted, late } = ownActions(race, me);
  if (race.replay_gone || (late.length === 0 && mine?.outcome !== "timed_out")) return null;
  const { variant, autoplay } = race.settings;
  const type = await loadGame(variant, cellsOf(race.settings, mine));
  const game = type.start(race.deal, { autoplay });
  for (const action of counted) game.apply(action);
  try {
    for (const action of keptOf(race)?.actions.slice(counted.length) ?? late) game.apply(action);
  } catch {
    // The browser's copy is damaged from here on.
  }
  return game.won ? null : game;
}

/**
 * The table for that game, inside the room, which calls its player back for the next race.
 * @param {RoomLink} link
 * @param {ScreenChoice} choice
 */
export function playOn(link, choice) {
  const leave = () => choice.playOn(false);
  const play = new Play();
  const element = el("div", { class: "warm-up play-on" });
  const status = el("p", { role: "status" });
  const isReady = () => link.state?.room.players.find(({ id }) => id === link.me)?.ready ?? false;
  const toggleReady = () => report(link.ask({ type: "ready", ready: !isReady() }));
  const ready = el("button", { onclick: toggleReady }, t("Ready"));
  /** @type {{race: RaceReport, game: Game, since: number} | undefined} */
  let taken;
  /** The clock's reading once the game is won. */
  let wonIn = 0;
  const elapsed = () => wonIn || (taken ? performance.now() - taken.since : 0);

  play.label = t("Playing on");
  play.giveUpWarning = t("You will go back to the results.");
  play.clock = elapsed;
  play.rivals.append(status, ready, el("button", { onclick: leave }, t("Results")));
  play.addEventListener("give-up", leave);
  play.addEventListener("action", () => {
    if (!taken) return;
    kept.write({ race: taken.race.id, actions: taken.game.actions, ms: elapsed() });
    if (taken.game.won) wonIn = elapsed();
    if (link.state) show(link.state);
  });

  /** @param {RaceReport} race @param {Game} game */
  function take(race, game) {
    const ms = keptOf(race)?.ms ?? race.results.find(({ player }) => player === link.me)?.ended_ms;
    [taken, wonIn] = [{ race, game, since: performance.now() - (ms ?? 0) }, 0];
    choice.playOn(true);
  }

  /** @param {Snapshot} state */
  function show({ room, seat }) {
    if (taken && !play.isConnected) {
      element.append(play);
      play.load(taken.game, { undo: taken.race.settings.undo });
    }
    setText(status, taken?.game.won ? t("You finished") : tc("game", "Unranked"));
    ready.hidden = seat !== "here" || isSolitary(room) || !can(room, "rematch");
    ready.setAttribute("aria-pressed", String(isReady()));
  }

  const offer = offerToFinish(link, take);

  function hide() {
    play.remove();
    if (taken) report(offer.make(taken.race));
  }

  return { element, show, hide, offer };
}

/**
 * The results' offer to finish a game, here or in practice.
 * @param {RoomLink} link
 * @param {(race: RaceReport, game: Game) => void} take
 */
function offerToFinish(link, take) {
  const element = el("button", { hidden: true }, t("Finish my game"));
  let inPractice = "";

  /** @param {RaceReport} race */
  async function make(race) {
    const game = await stoppedGame(race, link.me);
    if (race.id !== link.state?.results_race) return;
    element.hidden = !game;
    if (!game) return;
    element.onclick = () => take(race, game);
    inPractice = practiceLink(lineOf(game, race.deal));
  }

  return {
    element,
    make,
    withdraw: () => void (element.hidden = true),
    practiceAddress: () => (element.hidden ? null : inPractice),
  };
}
