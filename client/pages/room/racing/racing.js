import { t, tn } from "../../../i18n/index.js";
import { isSwitchedOff } from "../../../net/switches.js";
import { can, isSolitary, roomName } from "../../../race/modes.js";
import { entrantOf } from "../../../net/games.js";
import { roundLabel } from "../../../race/rounds.js";
import { afterPaint } from "../../../table/motion.js";
import { Play } from "../../../table/play.js";
import { rulesTitle } from "../../../ui/settings-words.js";
import { report } from "../../../ui/toast.js";
import { chatSetting, passingChat } from "../chat/passing.js";
import { reactionButtons } from "../chat/reactions.js";
import { showHostTools } from "../host-tools.js";
import { ENDS_STREAK, newDealTool } from "./new-deal.js";
import { hintTool } from "./hints.js";
import { rivals } from "./rivals.js";
import { RANKED_BY_HOME } from "./standings-dialog.js";

/** @import { Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */
/** @import { Screen } from "../../../race/screen.js" */
/** @import { Game } from "../../../games/index.js" */
/** @import { Call } from "./commentary.js" */

/** The most letters that a phone has room for at the usual size. */
const SHORT_LABEL = 24;

const PLACED_BY = {
  home: t("You will be placed by the cards that you have home, and can watch the rest."),
  progress: t("You will be placed by your progress so far, and can watch the rest."),
};

/**
 * The table, for someone in the race.
 * @param {RoomLink} link
 * @returns {Screen}
 */
export function racing(link) {
  const play = new Play();
  const others = rivals(link);
  /** @type {Game | undefined} */
  let loaded;
  /** How many faces the table has been told of. */
  let known = 0;

  const hint = hintTool(link, play);
  const newDeal = newDealTool(link, play);
  const hostTools = play.addMenuItem({ label: t("Host tools"), run: () => showHostTools(link) });
  const reactions = reactionButtons((reaction) => {
    reactions.closest("dialog")?.close();
    report(link.ask({ type: "react", reaction }));
  });

  play.rivals.append(others.element);
  play.append(passingChat(link));
  const chatChoice = chatSetting();
  if (!isSwitchedOff("chat")) {
    play.addSetting(reactions);
    play.addSetting(chatChoice);
  }
  link.addEventListener("call", (event) => {
    const { kind } = /** @type {CustomEvent<Call>} */ (event).detail;
    const byHome = link.own?.race.settings.ranking === "home" && link.state?.racers.length !== 1;
    if (kind === "lastCall" && byHome) play.tell(RANKED_BY_HOME);
  });
  play.clock = elapsed;
  play.addEventListener("action", () => {
    link.own?.sendLatest();
    afterPaint(() => link.state && show(link.state));
  });
  play.addEventListener("give-up", () =>
    report(link.ask({ type: "resign", race: link.own?.race.id })),
  );

  const mine = () => link.state?.racers.find(({ player }) => player === link.me);

  function elapsed() {
    const { starts_at, ends_at } = link.state?.room ?? {};
    if (!starts_at || !ends_at) return 0;
    return mine()?.time_ms ?? Math.min(link.now(), ends_at) - starts_at;
  }

  /** @param {Snapshot} state */
  function show(state) {
    const { own } = link;
    const { phase, cut_short: ended } = state.room;
    const over = phase !== "racing" || ended || mine()?.outcome !== undefined;
    const news = ended ? t("The host ended the race.") : t("Your race is over.");
    if (over && !play.locked && !loaded?.won) play.tell(news);
    play.locked = over;
    if (!own || !state.race) return;
    const { room, race } = state;
    const [alone, hints] = [isSolitary(room), mine()?.hints];
    const round = roundLabel(room, race.id);
    const number = race.deal !== null && t("Deal {deal}", { deal: race.deal });
    const forStreak = can(room, "extend_streak");
    const dealt = can(room, "share_race") && !forStreak ? number : !round && roomName(room);
    const { handicap } = entrantOf(race, link.me) ?? {};
    const label = [
      rulesTitle(race.settings),
      round,
      dealt,
      hints && tn("{n} hint", "{n} hints", hints),
    ]
      .filter(Boolean)
      .join(" · ");
    play.label = label;
    play.classList.toggle("long-label", label.length > SHORT_LABEL);
    play.giveUpWarning = alone
      ? t("This attempt will end here.")
      : PLACED_BY[race.settings.ranking];
    newDeal.hidden = !forStreak;
    if (forStreak) play.giveUpWarning = ENDS_STREAK;
    hint.allow(race.settings.hints ? Infinity : (handicap?.hints ?? 0), hints ?? 0);
    hostTools.hidden = alone || !room.hosting;
    reactions.hidden = chatChoice.hidden = alone;
    if (own.game !== loaded) play.load((loaded = own.game), { undo: own.race.settings.undo });
    const { length } = own.game.seen;
    if (length !== known) play.catchUp();
    known = length;
    // The racer's own count moves with the cards, not a round trip later.
    const { home, progress } = own.game;
    const racers = state.racers.map((racer) =>
      racer.player === link.me && !over ? { ...racer, home, progress } : racer,
    );
    others.show({ ...state, racers });
  }

  return { element: play, show, tick: others.tick };
}
