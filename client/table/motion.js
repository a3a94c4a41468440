// How cards travel: for how long, in what order, and with what flourish.

import { HOME, rankOf, suitOf } from "../rules/index.js";
import { preferences } from "./preferences.js";

/** @import { Card } from "../rules/index.js" */
/** @import { Layout, Place } from "./layout.js" */

const FLIGHT_MS = { least: 150, perCardWidth: 16, most: 270 };
const CASCADE_MS = { perCard: 95, inAll: 1900 };
const DEAL_MS = { perCard: 11, flight: 300 };
const LAP_MS = { perCard: 28, flight: 2600 };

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
 * When each card that is going home sets off, in that order: one by one, and none before the card
 * that covered it or the one below it in its suit.
 * @param {Map<Card, Place>} before @param {Map<Card, Place>} after
 * @param {Card} [lead] The card that the player moved, which never waits.
 */
export function departures(before, after, lead) {
  const waiting = [...before]
    .filter(([card, place]) => place.pile !== HOME && after.get(card)?.pile === HOME)
    .sort(([a], [b]) => Number(b === lead) - Number(a === lead) || rankOf(a) - rankOf(b));
  const interval = Math.min(CASCADE_MS.perCard, CASCADE_MS.inAll / waiting.length);
  /** @param {[Card, Place]} candidate */
  const isFree = ([card, { pile, index }]) =>
    !waiting.some(
      ([other, place]) =>
        (place.pile === pile && place.index > index) ||
        (suitOf(other) === suitOf(card) && rankOf(other) < rankOf(card)),
    );
  /** @type {Map<Card, number>} */
  const waits = new Map();
  let turn = lead && after.get(lead)?.pile !== HOME ? 1 : 0;
  while (waiting.length) {
    // A jump across many moves may leave none free; then the lowest goes.
    const [[card]] = waiting.splice(Math.max(0, waiting.findIndex(isFree)), 1);
    waits.set(card, turn++ * interval);
  }
  return waits;
}

/**
 * Deals a card from the dealer's place, at the foot of the table.
 * @param {HTMLElement} card @param {Place} place @param {number} turn @param {Layout} layout
 */
export function dealIn(card, place, turn, { size, floor, card: { width, height } }) {
  const dealer = { x: (size.width - width) / 2, y: floor - height };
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
