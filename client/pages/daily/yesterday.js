import { t } from "../../i18n/index.js";
import { enterSeated } from "../../net/entering.js";
import { formatDay } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { pastAttempt } from "./attempt.js";
import { particulars, shareResult } from "./sharing.js";

/** @import { Today } from "./days.js" */

/** An attempt that midnight has overtaken: the way back into it, or how it went. */
export function yesterday() {
  const label = t("Yesterday’s deal");
  const element = el("section", { class: "felt-card", "aria-label": label, hidden: true });
  let built = "";

  /** @param {Today} daily */
  function show({ yesterday: late, today, streak }) {
    element.hidden = !late;
    // Only a change rebuilds it, so that the focus stays.
    const key = JSON.stringify(late);
    if (!late || key === built) return;
    built = key;
    const { day, code } = late;
    const { result } = day;
    const body = result
      ? pastAttempt(result, el("p", {}, particulars(result, day.finishers)), () =>
          shareResult(day, result, today.result ? 0 : streak.current),
        )
      : [
          el("p", {}, t("Your clock is still running, and this attempt counts for that day.")),
          el("button", { class: "primary", onclick: () => enterSeated(code) }, t("Resume")),
        ];
    element.replaceChildren(
      el("header", {}, el("h2", {}, label), el("p", {}, formatDay(day.day, "full"))),
      el("div", { class: "stack" }, body),
    );
  }

  return { element, show };
}
