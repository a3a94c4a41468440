// A racer's emblem: a shape on a colour, by the number that the room gave them.

import { svg } from "../ui/dom.js";

/** @import { Room } from "../net/protocol.js" */

/** @typedef {{player: string, emblem?: number | null}} Wearer */

/** Each is drawn in a square of 16. The first few, which most rooms use, differ most. */
const SHAPES = Object.values({
  bolt: "M10 0 2 9.5h4.7L5.5 16 14 6H9z",
  moon: "M7 .8A7.3 7.3 0 1 0 15.2 10 6.2 6.2 0 0 1 7 .8z",
  pine: "M8-.5 12.5 6h-2l4 6.5H9.3V16H6.7v-3.5H1.5l4-6.5h-2z",
  fish: "M16.5 8c-3-6.5-9-6-12-1.5l-4-3v9l4-3c3 4.5 9 5 12-1.5zM11 7.3a1 1 0 1 0 0-.01z",
  star: "m8-.5 2.4 5.5 5.9.6-4.4 3.9 1.2 5.8-5.1-3-5.1 3 1.2-5.8L-.3 5.6 5.6 5z",
  cat: "m2 1 4 3h4l4-3v8.5a6 5.5 0 0 1-12 0zM4.3 9a1.2 1.2 0 1 0 0-.01zm5 0a1.2 1.2 0 1 0 0-.01z",
  boat: "M8.5-.5V10H15zM7 3v7H2zM1 11.3h14L12.5 15h-9z",
  drop: "M8-.5c3 4 5.5 7 5.5 10.5a5.5 5.5 0 0 1-11 0C2.5 6.5 5 3.5 8-.5z",
  key: "M7.6 6.5A4 4 0 1 0 7.6 9.5H11V12h2V9.5h1V12h2V6.5zM2.4 8a1.5 1.5 0 1 0 0-.01z",
  mushroom: "M.5 8.5a7.5 7.5 0 0 1 15 0zM6 9.5h4l.8 6H5.2z",
  butterfly:
    "M8 6C4 0 0 1 .5 5 .7 7 2 8 3.5 8.5 0 12 4 17 8 11c4 6 8 1 4.5-2.5C14 8 15.3 7 15.5 5 16 1 12 0 8 6z",
  note: "M5 2.5 14 .5v11a2.6 2.3 0 1 1-2-2.2V4L7 5.1V13a2.6 2.3 0 1 1-2-2.2z",
  house: "M8 0l8 7.5h-2.5V14.5H9.7V10H6.3v4.5H2.5V7.5H0z",
  ring: "M.8 8a7.2 7.2 0 1 0 0-.01zM4.3 8a3.7 3.7 0 1 0 0-.01z",
  rocket:
    "M8-1c4 3 4 7.5 3.3 10.5L14 13v2l-4-2H6l-4 2v-2l2.7-3.5C4 6.5 4 2 8-1zM6.6 5.5a1.4 1.4 0 1 0 0-.01z",
  cloud: "M4 12.5a3.5 3.5 0 0 1-.5-7 4.5 4.5 0 0 1 8.5 0 3.5 3.5 0 0 1 .5 7z",
  hourglass: "M3 1h10v2.5L9.3 8l3.7 4.5V15H3v-2.5L6.7 8 3 3.5z",
  flower:
    "M5.3 4.3a2.9 2.9 0 1 1 5.4 0 2.9 2.9 0 1 1 1.7 5.1A2.9 2.9 0 1 1 8 12.6a2.9 2.9 0 1 1-4.4-3.2 2.9 2.9 0 1 1 1.7-5.1zM6 8a2 2 0 1 0 0-.01z",
  mountain: "M6 1.5 10 8.5l2-3 4 7.5H0z",
  bell: "M8 .5c6 0 3.5 8 7 11.5H1C4.5 8.5 2 .5 8 .5zM5.7 13h4.6a2.3 2.6 0 0 1-4.6 0z",
  rabbit: "M5 7C2 0 6.5-3 7.3 6h1.4C9.5-3 14 0 11 7a5 4.8 0 1 1-6 0z",
  cup: "M1.5 3h11v1a3.5 3.5 0 0 1-.3 7A4 4 0 0 1 8.5 14h-3a4 4 0 0 1-4-4zm11 2.8v3.4a1.7 1.7 0 0 0 0-3.4z",
  leaf: "M14.5 1.5c.5 9-3.5 13-10 11.5L2.5 15 1 13.5l2-2C1.5 5 5.5 1 14.5 1.5z",
  tower: "M3 1h2.5v2h1.3V1h2.4v2h1.3V1H13v5l-1.7 1.2.5 4.8 1.7 1v2h-11v-2l1.7-1 .5-4.8L3 6z",
});

/** All are light, to bear a dark shape and stand out on felt. Their count is prime to the shapes'. */
const COLOURS = Object.values({
  coral: "#ff8a70",
  sky: "#6fc3ff",
  lime: "#b5e05a",
  pink: "#ff9ed8",
  violet: "#b39dff",
  teal: "#4fdcc8",
  orange: "#ffab40",
  silver: "#d5dbe0",
  lemon: "#f3ec68",
  green: "#62d17a",
  tan: "#d2a583",
});

/** A page shows one room, so whatever names a player finds their emblem here. @type {Map<string, number>} */
const inRoom = new Map();

/** @param {Room} room */
export function noteEmblems({ players, kept_emblems }) {
  inRoom.clear();
  for (const [id, number] of Object.entries(kept_emblems ?? {})) inRoom.set(id, number);
  for (const { id, emblem } of players) if (typeof emblem === "number") inRoom.set(id, emblem);
}

/** @param {number} number */
export const colourOf = (number) => COLOURS[number % COLOURS.length];

/** Draws an emblem within an SVG, 24 across and centred on the origin. @param {number} number */
export function emblemDisc(number) {
  return svg(
    "g",
    { class: "emblem-disc" },
    svg("circle", { r: 12, fill: colourOf(number) }),
    svg("path", { d: SHAPES[number % SHAPES.length], transform: "translate(-8 -8)" }),
  );
}

/** Finds a racer's number: their own, as a result has, or else the room's. @param {Wearer} wearer */
export const emblemNumber = ({ player, emblem }) => emblem ?? inRoom.get(player);

/**
 * Draws a racer's emblem, sized by the font; nothing for someone who has none. It is a picture
 * only, so put a name beside it.
 * @param {Wearer} wearer
 */
export function emblemOf(wearer) {
  const number = emblemNumber(wearer);
  if (number === undefined) return null;
  const box = { viewBox: "-12 -12 24 24", "aria-hidden": "true" };
  return svg("svg", { class: "emblem", "data-emblem": number, ...box }, emblemDisc(number));
}
