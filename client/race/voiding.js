import { t } from "../i18n/index.js";
import { answerTo, confirm, dialogActions, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { sentences } from "../ui/format.js";
import { isComplete } from "./rounds.js";

/** @import { Room } from "../net/protocol.js" */

/**
 * Asks the host whether to void a race.
 * @param {string} title
 * @param {string} race
 * @param {Room} room
 * @returns {Promise<{type: "void", race: string, replay: boolean} | null>} The command to send.
 */
export async function askToVoid(title, race, { series }) {
  const round = series?.races.includes(race) ? series : null;
  if (round && isComplete(round)) return askToReplay(title, race);
  const struck = round
    ? t(
        "It is struck from this room’s tables, and the series plays the round again. Public leaderboards keep it.",
      )
    : t("It is struck from this room’s tables. Public leaderboards keep it.");
  const message = round?.knockout ? sentences(struck, t("Whoever it put out is back in.")) : struck;
  const yes = await confirm({ title, message, action: t("Void it"), danger: true });
  return yes ? { type: "void", race, replay: false } : null;
}

/** @param {string} title @param {string} race @returns {ReturnType<typeof askToVoid>} */
async function askToReplay(title, race) {
  const replay = el("input", { type: "checkbox" });
  const dialog = openDialog(
    title,
    el("p", {}, t("It is struck from this room’s tables. Public leaderboards keep it.")),
    el("label", { class: "check" }, replay, t("Reopen the series, and play the round again")),
    dialogActions(
      el("button", { onclick: () => dialog.close("") }, t("Cancel")),
      el("button", { class: "danger", onclick: () => dialog.close("yes") }, t("Void it")),
    ),
  );
  return (await answerTo(dialog)) ? { type: "void", race, replay: replay.checked } : null;
}
