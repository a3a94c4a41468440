import { t, tn } from "../../../i18n/index.js";
import { isMidSeries } from "../../../race/rounds.js";
import { el, setText } from "../../../ui/dom.js";
import { formatSpan } from "../../../ui/format.js";
import { report } from "../../../ui/toast.js";
import { editSettings } from "./settings-dialog.js";

/** @import { Room, Settings } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

/** Each leaves alone what it does not name. @type {[string, string, Partial<Settings>][]} */
const PRESETS = [
  [
    t("One race"),
    formatSpan(900),
    { rounds: 1, difficulty: null, hints: false, time_limit: 900, grace: 300 },
  ],
  [
    t("Club night"),
    tn("{n} round", "{n} rounds", 3),
    { rounds: 3, difficulty: null, hints: false, time_limit: 600, grace: 120, deal: null },
  ],
  [
    t("Relaxed"),
    t("Easy, hints"),
    { rounds: 1, difficulty: "easy", hints: true, time_limit: 1800, grace: 600, deal: null },
  ],
];

/**
 * The host's choice of race: three that suit most evenings, and the way to every setting.
 * None is offered in mid-series, where one tap would end it.
 * @param {RoomLink} link
 */
export function presets(link) {
  const buttons = PRESETS.map(([name, gist, preset]) => {
    const onclick = () => {
      const settings = { ...link.state?.room.settings, ...preset };
      report(link.ask({ type: "configure", settings }));
    };
    return el("button", { onclick }, name, " ", el("small", {}, gist));
  });
  const edit = () => link.state && editSettings(link, link.state.room.settings);
  const more = el("button", { "aria-label": t("More settings"), onclick: edit });
  const element = el("div", { role: "group", "aria-label": t("Kind of race") }, buttons, more);

  /** @param {Room} room */
  function show(room) {
    const midSeries = isMidSeries(room);
    setText(more, midSeries ? t("More settings") : t("More"));
    more.className = midSeries ? "link" : "quiet";
    element.classList.toggle("presets", !midSeries);
    PRESETS.forEach(([, , preset], index) => {
      const chosen = Object.entries(preset).every(
        ([name, value]) => room.settings[/** @type {keyof Settings} */ (name)] === value,
      );
      buttons[index].hidden = midSeries;
      buttons[index].setAttribute("aria-pressed", String(chosen));
    });
  }

  return { element, show };
}
