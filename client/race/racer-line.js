import { t } from "../i18n/index.js";
import { el, setText } from "../ui/dom.js";
import { ordinal } from "../ui/format.js";
import { handicapNote, handicapWords } from "./handicaps.js";
import { reachFigure, reachWords } from "./progress.js";
import { racerName } from "./racer-name.js";
import { noteOn } from "./standings.js";
import { track } from "./track.js";

/** @import { Standing } from "./standings.js" */

/** A racer's name and progress, above their board. @param {{player: string}} whose */
export function racerLine(whose) {
  const name = el("span", { class: "racer-who" });
  let shownName = "";
  const figure = el("span", { class: "racer-figure figures" });
  const spoken = el("span", { class: "visually-hidden" });
  const way = track(whose);
  const help = handicapNote();
  const element = el("span", { class: "racer-line" }, name, figure, spoken, way.element, help);

  /** @param {Standing} racer @param {boolean} mine */
  function show(racer, mine) {
    const note = noteOn(racer);
    const called = mine ? t("You") : racer.name;
    if (called !== shownName) {
      name.replaceChildren(...racerName({ ...racer, name: called }).childNodes);
    }
    shownName = called;
    setText(figure, note || reachFigure(racer));
    const place = racer.placed ? `, ${ordinal(racer.place)}` : "";
    // A bare count is for the eye: it is spoken with its unit.
    figure.setAttribute("aria-hidden", `${!note}`);
    setText(spoken, `${note && ","} ${reachWords(racer)}${place}`);
    setText(help, handicapWords(racer.handicap));
    way.show(racer.way);
    element.classList.toggle("mine", mine);
    element.classList.toggle("leads", racer.leads);
  }

  return { element, show };
}
