import { t, tn } from "../i18n/index.js";
import { racerName } from "../race/racer-name.js";
import { el } from "../ui/dom.js";

/** @import { TableLine } from "../net/protocol.js" */

export const PODIUM_PLACES = 3;
const NAMED_ON_A_STEP = 3;

/**
 * The first three places of a finished series. Equals share a step.
 * @param {TableLine[]} lines
 * @param {{knockout?: boolean} | null} [series] Points are left out of a knockout's, where they decide nothing.
 */
export function podium(lines, series) {
  const placed = lines.filter(({ place }) => place <= PODIUM_PLACES);
  const steps = [...new Set(placed.map(({ place }) => place))].map((place) => {
    const sharing = placed.filter((line) => line.place === place);
    const unnamed = sharing.length - NAMED_ON_A_STEP;
    const points = !series?.knockout && tn("{n} point", "{n} points", sharing[0].points);
    return el(
      "li",
      { "data-place": place },
      sharing.slice(0, NAMED_ON_A_STEP).map(racerName),
      unnamed > 0 && el("small", {}, tn("and {n} more", "and {n} more", unnamed)),
      el("p", {}, el("b", {}, place), points && [" ", points]),
    );
  });
  return el("ol", { class: "podium", "aria-label": t("Podium") }, steps);
}
