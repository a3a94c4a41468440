import { variantOf } from "../../../games/catalogue.js";
import { t, tn } from "../../../i18n/index.js";
import { configure } from "../../../net/settings.js";
import { isMidSeries } from "../../../race/rounds.js";
import { el, setText } from "../../../ui/dom.js";
import { formatSpan } from "../../../ui/format.js";
import { gamePicker } from "../../../ui/game-picker.js";
import { clocksFor, withGame } from "../../../ui/game-settings.js";
import { report } from "../../../ui/toast.js";
import { editSettings } from "./settings-dialog.js";

/** @import { Room, Settings } from "../../../net/protocol.js" */
/** @import { RoomLink } from "../../../net/room.js" */

/**
 * Gives a game's presets. Each leaves alone what it does not name.
 * @param {string} [variant]
 * @returns {{name: string, gist: string, preset: Partial<Settings>}[]}
 */
function presetsFor(variant = variantOf().name) {
  const { graded } = variantOf(variant);
  const usual = clocksFor(variant, "usual");
  const plain = { difficulty: null, hints: false, knockout: false };
  return [
    {
      name: t("One race"),
      gist: formatSpan(usual.time_limit),
      preset: { rounds: 1, ...plain, ...usual },
    },
    {
      name: t("Club night"),
      gist: tn("{n} round", "{n} rounds", 3),
      preset: { rounds: 3, ...plain, ...clocksFor(variant, "short"), deal: null },
    },
    {
      name: t("Relaxed"),
      gist: graded ? t("Easy, hints") : t("With hints"),
      preset: {
        rounds: 1,
        knockout: false,
        difficulty: graded ? "easy" : null,
        hints: true,
        ...clocksFor(variant, "long"),
        deal: null,
      },
    },
  ];
}

/** @param {Settings} settings @param {Partial<Settings>} preset */
const follows = (settings, preset) =>
  Object.entries(preset).every(
    ([name, value]) => settings[/** @type {keyof Settings} */ (name)] === value,
  );

/** Says whether these are the settings of "Relaxed", the one preset with hints. @param {Settings} settings */
export const isRelaxed = (settings) =>
  settings.hints && presetsFor(settings.variant).some(({ preset }) => follows(settings, preset));

/**
 * The host's choice of race: the game, three kinds that suit most evenings, and the way to every
 * setting. No kind is offered in mid-series or for a season's final, where one tap would end it.
 * @param {RoomLink} link
 */
export function presets(link) {
  /** @param {(settings: Settings) => Partial<Settings>} change */
  function ask(change) {
    if (!link.state) return;
    const asking = configure(link, change(link.state.room.settings));
    // After a refusal the picker must go back to the room's game.
    report(asking.finally(() => link.state && show(link.state.room)));
  }

  const games = gamePicker((game) => ask((settings) => withGame(settings, game)));
  const buttons = presetsFor().map(({ name }, index) => {
    const onclick = () =>
      ask((settings) => ({ ...settings, ...presetsFor(settings.variant)[index].preset }));
    return el("button", { onclick }, name, " ", el("small"));
  });
  const edit = () => link.state && editSettings(link, link.state.room.settings);
  const more = el("button", { "aria-label": t("More settings"), onclick: edit });
  const kinds = el("div", { role: "group", "aria-label": t("Kind of race") }, buttons, more);
  const element = el("div", { class: "race-choice" }, games.element, kinds);

  /** @param {Room} room */
  function show(room) {
    const fixed = isMidSeries(room) || room.finalists?.length > 0;
    games.show(room.settings);
    setText(more, fixed ? t("More settings") : t("More"));
    more.className = fixed ? "link" : "quiet";
    kinds.classList.toggle("presets", !fixed);
    presetsFor(room.settings.variant).forEach(({ gist, preset }, index) => {
      setText(buttons[index].children[0], gist);
      buttons[index].hidden = fixed;
      buttons[index].setAttribute("aria-pressed", String(follows(room.settings, preset)));
    });
  }

  return { element, show };
}
