import { loadGame } from "../../../games/index.js";
import { t, tn } from "../../../i18n/index.js";
import { api } from "../../../net/api.js";
import { Play } from "../../../table/play.js";
import { ICONS } from "../../../table/tools.js";
import { el, setText } from "../../../ui/dom.js";
import { report } from "../../../ui/toast.js";

/** @import { Snapshot } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */
/** @import { Screen } from "../../../race/screen.js" */

/**
 * A deal to play while waiting, under the room's rules. Nothing of it is sent or kept.
 * @param {RoomLink} link
 * @param {() => void} leave
 * @returns {Screen}
 */
export function warmUp(link, leave) {
  const play = new Play();
  const status = el("p", { role: "status" });
  const element = el("div", { class: "warm-up" });
  let dealtFor = "";
  let startedAt = 0;
  let draws = 0;

  play.label = t("Warm-up");
  play.giveUpWarning = t("You will go back to the lobby.");
  play.clock = () => startedAt && performance.now() - startedAt;
  const back = el("button", { onclick: leave });
  play.rivals.append(status, back);
  play.addTool({ label: t("New deal"), icon: ICONS.deal, run: draw });
  play.addEventListener("action", () => (startedAt ||= performance.now()));
  play.addEventListener("give-up", abandon);

  function abandon() {
    dealtFor = "";
    leave();
  }

  function draw() {
    if (!link.state) return;
    const { variant, cells, autoplay, undo } = link.state.room.settings;
    // Answers can overtake each other, and only the last one asked for is wanted.
    const ticket = ++draws;
    const dealing = api("GET", `deals/draw?variant=${variant}&cells=${cells}`, { search: true });
    const drawing = Promise.all([dealing, loadGame(variant, cells)]).then(
      ([drawn, type]) => {
        if (ticket !== draws) return;
        startedAt = 0;
        play.load(type.start(drawn.deal, { autoplay }), { undo });
      },
      (refusal) => {
        if (ticket !== draws) return;
        abandon();
        throw refusal;
      },
    );
    report(drawing);
  }

  /** @param {Snapshot} state */
  function show({ room: { players, settings, phase } }) {
    const present = players.filter((player) => player.present);
    const ready = present.filter((player) => player.ready);
    setText(
      status,
      tn("{n} here, {ready} ready", "{n} here, {ready} ready", present.length, {
        ready: ready.length,
      }),
    );
    status.hidden = phase === "racing";
    setText(back, phase === "racing" ? t("Back to the race") : t("Back to lobby"));
    if (!play.isConnected) element.append(play);
    const rules = JSON.stringify([
      settings.variant,
      settings.cells,
      settings.autoplay,
      settings.undo,
    ]);
    if (rules !== dealtFor) draw();
    dealtFor = rules;
  }

  return { element, show, hide: () => play.remove() };
}
