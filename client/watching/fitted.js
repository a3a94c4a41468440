/** @import { Screen } from "../race/screen.js" */

/**
 * A screen that names fewer people for as long as it is too tall, where nobody can scroll.
 * @param {number} rows How many to name where there is room.
 * @param {(most: () => number) => Screen} build
 * @returns {Screen}
 */
export function fitted(rows, build) {
  let most = rows;
  let fittedTo = "";
  const screen = build(() => most);
  return {
    ...screen,
    tick(state) {
      screen.tick?.(state);
      const occasion = `${innerHeight} ${state.room.phase} ${state.results_race}`;
      if (occasion !== fittedTo) {
        [most, fittedTo] = [rows, occasion];
        screen.show(state);
      }
      // A pixel's grace, for rounding.
      while (most > 1 && document.documentElement.scrollHeight > innerHeight + 1) {
        most -= 1;
        screen.show(state);
      }
    },
  };
}
