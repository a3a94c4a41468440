import { confetti } from "../../race/confetti.js";
import { finalTable } from "../../race/rounds.js";
import { podium } from "../../ranking/podium.js";
import { el } from "../../ui/dom.js";
import { interval } from "../../watching/interval.js";

/** @import { Screen } from "../../race/screen.js" */

/**
 * How a race ended. When it ends a series, the podium takes the place of its results.
 * @param {() => number} most How many people to name in each list.
 * @returns {Screen}
 */
export function results(most) {
  const { element, show } = interval("results", most);
  const stage = el("div", { class: "finale" });
  element.querySelector(".interval-lists")?.prepend(stage);
  return {
    element,
    show(state) {
      show(state);
      const final = finalTable(state.room.series);
      stage.hidden = !final;
      stage.replaceChildren(final ? podium(final, state.room.series) : "");
      if (final && state.results_race) confetti(state.results_race);
    },
  };
}
