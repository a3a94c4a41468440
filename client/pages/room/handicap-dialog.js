// The host's choice of handicaps: one switch that sets them all, or a seat at a time.

import { variantOf } from "../../games/catalogue.js";
import { t, tc } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { handicapNote, handicapWords } from "../../race/handicaps.js";
import { MAX_CELLS } from "../../rules/variants.js";
import { dialogActions, openDialog } from "../../ui/dialog.js";
import { el, setText } from "../../ui/dom.js";
import { askingForm, choice, field } from "../../ui/form.js";
import { formatClock } from "../../ui/format.js";
import { keyedList } from "../../ui/list.js";
import { report } from "../../ui/toast.js";
import { liveDialog } from "./live-dialog.js";

/** @import { Player } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

const CELLS = [1, 2, 3, 4];
const HINTS = [1, 2, 3, 5, 10, 20];
const HEAD_STARTS = [5, 10, 20, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600, 900, 1200, 1800];

/** @param {RoomLink} link */
export function showHandicaps(link) {
  const close = el("input", { type: "checkbox", role: "switch" });
  close.addEventListener("change", async () => {
    close.ariaBusy = "true";
    await report(link.ask({ type: "make_close", close: close.checked }));
    close.ariaBusy = null;
    close.checked = link.state?.room.close ?? false;
  });
  const about = el("p", { class: "soft", role: "status" });
  const list = el("ul", { class: "handicap-seats", "aria-label": t("Players") });
  const showSeats = keyedList(
    list,
    ({ id, name }) => `${id} ${name}`,
    (/** @type {Player} */ player) => seatRow(link, player),
  );
  const content = [el("label", { class: "check" }, close, t("Make it close")), about, list];
  liveDialog(link, t("Handicaps"), content, ({ room }, dialog) => {
    if (!room.hosting || room.phase === "countdown") return dialog.close();
    if (!close.ariaBusy) close.checked = room.close;
    setText(
      about,
      room.close && room.counts !== "handicapped"
        ? t("Everyone is level for now. The next results may change that.")
        : t("After each round, slower players get extra cells, hints and a head start."),
    );
    showSeats(room.players);
  });
}

/** @param {RoomLink} link @param {Player} player */
function seatRow(link, player) {
  const [name, note] = [nameOf(player), handicapNote()];
  const label = t("Handicap for {name}", { name });
  const onclick = () => editSeat(link, player, label);
  const change = el(
    "button",
    { class: "link", "aria-label": label, onclick },
    tc("handicap", "Set"),
  );
  /** @param {Player} latest */
  const show = (latest) => setText(note, handicapWords((player = latest).handicap));
  return { element: el("li", {}, el("p", {}, el("bdi", {}, name), note), change), show };
}

/** @param {RoomLink} link @param {Player} player @param {string} title */
function editSeat(link, { id, bot, handicap }, title) {
  if (!link.state) return;
  const { settings, close } = link.state.room;
  const spare = variantOf(settings.variant).hidden ? 0 : MAX_CELLS - settings.cells;
  const fitting = CELLS.filter((n) => n <= spare);
  const cells = amount(fitting, handicap?.cells);
  const hints = amount(HINTS, handicap?.hints);
  const seconds = amount(HEAD_STARTS, handicap?.head_start, (n) => formatClock(n * 1000));
  async function save() {
    const chosen = { cells: +cells.value, hints: +hints.value, head_start: +seconds.value };
    await link.ask({ type: "set_handicap", player: id, handicap: chosen });
    dialog.close();
  }
  const form = askingForm({ class: "stack" }, save, (problem) => [
    spare > 0 && field(t("Extra cells"), cells),
    !bot && !settings.hints && field(t("Hints"), hints),
    field(t("Head start"), seconds),
    close && el("p", { class: "soft" }, t("Saving this turns “Make it close” off.")),
    problem,
    dialogActions(el("button", { class: "primary" }, t("Save"))),
  ]);
  const dialog = openDialog(title, form);
}

/**
 * Offers none, the usual amounts, and the present one, which may lie between them.
 * @param {number[]} usual
 * @param {(n: number) => string} [words]
 */
function amount(usual, present = 0, words = String) {
  const amounts = [...new Set([0, present, ...usual])].sort((a, b) => a - b);
  const options = amounts.map(
    (n) => /** @type {[number, string]} */ ([n, n ? words(n) : tc("handicap", "None")]),
  );
  return choice(options, present);
}
