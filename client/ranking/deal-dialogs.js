import { t } from "../i18n/index.js";
import { identity } from "../net/identity.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { askingForm } from "../ui/form.js";
import { dealField, rulesFields } from "../ui/rules-fields.js";
import { addressOf } from "./query.js";
import { startForm } from "./start.js";

/** @typedef {{deal: number | null, variant?: string, cells?: number}} Game */

/** Offers a timed run, on this deal unless another is typed. @param {Game} game */
export async function offerTimedRun(game) {
  // If this fails a name is asked for, and starting reports what is wrong.
  if (identity.player === undefined) await identity.load().catch(() => {});
  const fields = gameFields(game, t("Random"));
  const prepare = () => {
    const { deal, ...rules } = fields.read();
    return () => identity.ask("POST", "solo", { ...rules, ...(deal && { deal }) });
  };
  openDialog(
    t("A timed run"),
    el(
      "p",
      { class: "soft" },
      t(
        "Just you and the clock, which starts when the cards are shown. A deal that you choose counts only on its own boards.",
      ),
    ),
    startForm(t("Start the run"), prepare, [fields.element]),
  );
}

/** Asks which deal's boards to go to. @param {Game} game */
export function lookUpDeal(game) {
  const fields = gameFields({ ...game, deal: null }, "");
  const go = async () => {
    const chosen = fields.read();
    if (!chosen.deal) throw new RangeError(t("Type the number of a deal."));
    location.assign(addressOf({ ...chosen, board: "time", period: "all" }));
  };
  openDialog(
    t("Look up a deal"),
    askingForm({ class: "stack" }, go, (problem) => [
      fields.element,
      problem,
      el("button", { class: "primary" }, t("See its boards")),
    ]),
  );
}

/** @param {Game} game @param {string} blank */
function gameFields(game, blank) {
  const [deal, rules] = [dealField(game.deal, blank), rulesFields(game)];
  return {
    element: el("div", { class: "game-fields" }, rules.elements, deal.element),
    read: () => ({ deal: deal.read(rules.read().variant), ...rules.read() }),
  };
}
