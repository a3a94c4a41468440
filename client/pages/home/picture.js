import { loadGame } from "../../games/index.js";
import { t } from "../../i18n/index.js";
import { course } from "../../race/course.js";
import { FULL_PROGRESS } from "../../race/progress.js";
import { paced, reducedMotion } from "../../table/motion.js";
import { Table } from "../../table/table.js";

/** @import { GameChoice } from "../../games/catalogue.js" */
/** @import { Standing } from "../../race/standings.js" */

const BEAT_MS = 1800;
const VIEWER = "0";

/** Each racer's progress, beat by beat. The lead changes hands, and the viewer takes it last. */
const FIELD = [
  { name: t("You"), ways: [38, 42, 42, 49, 56, 60, 68, 71, 79, 86, 93, FULL_PROGRESS] },
  { name: t("Mum"), ways: [58, 61, 65, 68, 68, 72, 75, 79, 82, 82, 84, 86] },
  { name: t("Grandpa"), ways: [6, 9, 13, 13, 17, 22, 22, 27, 31, 31, 35, 38] },
  { name: t("Sister"), ways: [22, 25, 29, 34, 37, 37, 44, 48, 52, 58, 58, 63] },
];
const BEATS = FIELD[0].ways.length;

/**
 * Fills a frame with a race as its racers see it: the course, above the cards. It runs once, and
 * then rests, so that it never keeps moving beside the form.
 * @param {HTMLElement} frame
 */
export function racePicture(frame) {
  const road = course(t("Racers"));
  const table = Object.assign(new Table(), { depth: 7 });
  road.element.inert = table.inert = true;
  frame.append(road.element, table);
  /** @type {GameChoice | undefined} */
  let wanted;

  /** @param {number} beat */
  function run(beat) {
    road.show(standingsAt(beat), VIEWER);
    if (reducedMotion.matches || !paced(BEAT_MS) || beat + 1 === BEATS) return;
    // A tab that is out of sight draws no frames, so the race waits for it.
    setTimeout(() => requestAnimationFrame(() => run(beat + 1)), BEAT_MS);
  }

  /** Shows a game's cards. The last game's stay if it cannot be fetched. @param {GameChoice} game */
  async function deal(game) {
    wanted = game;
    const type = await loadGame(game.variant, game.cells).catch(() => null);
    if (!type || wanted !== game) return;
    frame.dataset.variant = game.variant;
    table.show(type.start(1).board);
  }

  run(0);
  return { deal };
}

/** @param {number} beat */
function standingsAt(beat) {
  return FIELD.map(({ name, ways }, emblem) => {
    const way = ways[beat];
    const place = 1 + FIELD.filter((rival) => rival.ways[beat] > way).length;
    const racer = { player: `${emblem}`, name, emblem, way, progress: way, place, placed: true };
    return /** @type {Standing} */ ({
      ...racer,
      home: 0,
      moves: 0,
      bot: false,
      endangered: false,
      leads: place === 1,
    });
  });
}
