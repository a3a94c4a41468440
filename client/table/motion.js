// How cards travel: for how long, in what order, and with what flourish.

import { STOCK, isColumn, isHome } from "../games/piles.js";
import { preferences } from "./preferences.js";

/** @import { CardId } from "../games/index.js" */
/** @import { Layout, Place } from "./layout.js" */

const FLIGHT_MS = { least: 150, perCardWidth: 16, most: 270 };
const CASCADE_MS = { perCard: 95, inAll: 1900 };
const DEAL_MS = { perCard: 11, flight: 300 };
const ROW_MS = { perCard: 28 };
const LAP_MS = { perCard: 28, flight: 2600 };
const LIFT_MS = 100;
/** A flight starts half a frame in, so that the first frame painted already shows movement. */
const HEAD_START_MS = 8;
export const TURN_MS = 180;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Stretches a time to the player's speed of animation. @param {number} ms */
export const paced = (ms) => ms * Math.max(0, preferences.pace);

/** @param {{x: number, y: number}} point */
export const translation = ({ x, y }) => `${x}px ${y}px`;

/** Keeps work out of the frame that must answer a tap. @param {() => void} work */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

/** @param {number} distance In card widths. */
export const flightMs = (distance) =>
  Math.min(FLIGHT_MS.most, FLIGHT_MS.least + distance * FLIGHT_MS.perCardWidth);

/**
 * Sends a card to a point, and keeps it in its layer until it sets off. The times are not custom
 * properties, which would have the card's back and shade styled again too.
 * @param {HTMLElement} card @param {{x: number, y: number}} to @param {number} ms @param {number} wait
 */
export function fly({ style }, to, ms, wait) {
  style.transitionDuration = `${paced(ms)}ms, 0s, ${LIFT_MS}ms`;
  style.transitionDelay = `${paced(wait) - HEAD_START_MS}ms, ${paced(wait)}ms, 0s`;
  style.translate = translation(to);
}

/**
 * When each card that is going home or is drawn from the stock sets off, in that order. They go home
 * one by one, and none before the card that covered it or the one that it will lie on.
 * @param {Map<CardId, Place>} before @param {Map<CardId, Place>} after
 * @param {CardId} [lead] The card that the player moved, which never waits.
 */
export function departures(before, after, lead) {
  /** @type {{card: CardId, from: Place, to: Place}[]} */
  const moved = [];
  after.forEach((to, card) => {
    const from = before.get(card);
    if (from && from.pile !== to.pile) moved.push({ card, from, to });
  });
  const drawn = moved.filter(({ from, to }) => from.pile === STOCK && !isHome(to.pile));
  const waits = new Map(drawn.map(({ card }, turn) => [card, turn * ROW_MS.perCard]));
  // A jump across many moves may put cards on top of those drawn, and they must not be overtaken.
  if (moved.some(({ from, to }) => from.pile !== STOCK && !isHome(to.pile))) waits.clear();
  const waiting = moved
    .filter(({ to }) => isHome(to.pile))
    .sort((a, b) => Number(b.card === lead) - Number(a.card === lead) || a.to.index - b.to.index);
  const interval = Math.min(CASCADE_MS.perCard, CASCADE_MS.inAll / waiting.length);
  /** @param {{from: Place, to: Place}} candidate */
  const isFree = ({ from, to }) =>
    !waiting.some(
      (other) =>
        (other.from.pile === from.pile && isColumn(from.pile) && other.from.index > from.index) ||
        (other.to.pile === to.pile && other.to.index < to.index),
    );
  let turn = lead === undefined || waiting.some(({ card }) => card === lead) ? 0 : 1;
  while (waiting.length) {
    // A jump across many moves may leave none free; then the lowest goes.
    const [{ card }] = waiting.splice(Math.max(0, waiting.findIndex(isFree)), 1);
    waits.set(card, turn++ * interval);
  }
  return waits;
}

/**
 * Deals a card from the stock, or else from the foot of the table.
 * @param {HTMLElement} card @param {Place} place @param {number} turn @param {Layout} layout
 */
export function dealIn(card, place, turn, { size, floor, slots, card: { width, height } }) {
  const dealer = slots.get(STOCK) ?? { x: (size.width - width) / 2, y: floor - height };
  return flourish(
    card,
    [
      { translate: translation(dealer), rotate: `${(dealer.x - place.x) / width}deg`, opacity: 0 },
      { opacity: 1, offset: 0.15 },
      { translate: translation(place), rotate: "0deg", opacity: 1 },
    ],
    {
      duration: DEAL_MS.flight,
      delay: turn * DEAL_MS.perCard,
      easing: "cubic-bezier(.2,.7,.3,1)",
      fill: "backwards",
    },
  );
}

/**
 * Sends a card from its foundation once around the table, and back.
 * @param {HTMLElement} card @param {Place} place @param {number} turn @param {Layout} layout
 */
export function lapOfHonour(card, place, turn, { size, card: { width, height } }) {
  const centre = { x: (size.width - width) / 2, y: (size.height - height) / 2 };
  const radius = { x: Math.min(centre.x - width / 3, 1.7 * centre.y), y: centre.y - width / 3 };
  const lap = Array.from({ length: 25 }, (_, step) => {
    const degrees = 60 + step * 13;
    const angle = (degrees * Math.PI) / 180;
    const [x, y] = [centre.x + radius.x * Math.sin(angle), centre.y - radius.y * Math.cos(angle)];
    return { translate: translation({ x, y }), rotate: `${degrees}deg`, offset: 0.1 + step / 30 };
  });
  const home = translation(place);
  return flourish(
    card,
    [{ translate: home, rotate: "0deg" }, ...lap, { translate: home, rotate: "360deg" }],
    { duration: LAP_MS.flight, delay: turn * LAP_MS.perCard },
  );
}

/**
 * Narrows a card to its edge and widens it again, while its style changes the picture halfway. One
 * whose face has not arrived stops short, and goes on from there.
 * @param {HTMLElement} card @param {"up" | "turning" | "down"} side The one that it is to show. @param {number} wait
 */
export function turnOver(card, side, wait) {
  const midway = {
    up: { transform: "scaleX(0)", offset: 0.5 },
    turning: { transform: "none", offset: 0 },
    down: { transform: "scaleX(0.3)", offset: 0 },
  }[side];
  flourish(card, [midway], { duration: TURN_MS, delay: wait, fill: "backwards" });
}

/** A shake of the head. @param {HTMLElement} card */
export function shake(card) {
  const transform = [0, -7, 6, -4, 2, 0].map((percent) => `translateX(${percent}%)`);
  flourish(card, { transform }, { duration: 280 });
}

/**
 * @param {HTMLElement} card
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions & {duration: number}} timing
 */
function flourish(card, frames, timing) {
  const [duration, delay] = [paced(timing.duration), paced(timing.delay ?? 0)];
  if (reducedMotion.matches || !duration) return undefined;
  return card.animate(frames, { ...timing, duration, delay });
}
