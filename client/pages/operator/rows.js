// The panels and rows that every view is made of.

import { formatMoment } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { formatNumber } from "../../ui/format.js";
import { rulesTitle } from "../../ui/settings-words.js";
import { raceActions } from "./actions.js";

/** @import { Wire } from "../../net/protocol.js" */
/** @import { Child } from "../../ui/dom.js" */

/** @param {Child | Child[]} title @param {...(Child | Child[])} content */
export const panel = (title, ...content) =>
  el("section", { class: "panel stack" }, el("h2", {}, title), ...content);

/** @param {Child | Child[]} words */
export const aside = (words) => el("p", { class: "soft" }, words);

/** @param {string} words */
export const badge = (words) => el("span", { class: "badge" }, words);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {HTMLElement[]} rows @param {string} ifEmpty */
export const list = (rows, ifEmpty) =>
  rows.length ? el("ul", { class: "operator-rows" }, rows) : aside(ifEmpty);

/** @param {Child | Child[]} main @param {Child | Child[]} detail @param {Child[]} [buttons] */
export const row = (main, detail, buttons = []) =>
  el(
    "li",
    {},
    el("div", {}, el("p", {}, main), aside(detail)),
    buttons.some(Boolean) && el("div", { class: "row" }, buttons),
  );

/** A link within this page. @param {string} view @param {string} id @param {string} words */
export const viewLink = (view, id, words) =>
  el("a", { href: `operator#${view}/${encodeURIComponent(id)}` }, el("bdi", {}, words));

/** @param {Wire["PlayerCard"]} player */
export const playerRow = ({ id, name, created_at, banned }) =>
  row(
    [viewLink("player", id, name), " ", banned && badge("Banned")],
    `Joined ${formatMoment(created_at)}`,
  );

/** @param {Wire["RoomCard"]} room */
export const roomName = ({ code, settings }) => settings.name ?? `Room ${code}`;

/** @param {Wire["RoomCard"]} room */
export const roomFacts = ({ code, settings, phase, players }) =>
  [settings.name && code, rulesTitle(settings), phase, `${players} seated`]
    .filter(Boolean)
    .join(" · ");

/** @param {Wire["RoomCard"]} room @param {string} [more] */
export const roomRow = (room, more) =>
  row(
    [viewLink("room", room.code, roomName(room)), " ", room.settings.listed && badge("Listed")],
    [roomFacts(room), more && ` · ${more}`],
  );

/** @param {Wire["RaceCard"]} race */
export const raceRow = (race) =>
  row(
    [
      el("a", { href: `races/${race.id}` }, formatMoment(race.ended_at)),
      " ",
      race.voided && badge("Void"),
    ],
    race.racers.flatMap((name, index) => [index > 0 && ", ", el("bdi", {}, name)]),
    raceActions(race),
  );
