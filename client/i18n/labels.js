// Names that the server stores in English, as the page's language has them.

import { t } from "./index.js";

/** @import { Room } from "../net/protocol.js" */

/** A bot's id tells its strength, also through any number of reruns as a ghost. */
const BOT = /^(?:ghost-)*bot-([a-z]+)-\d+$/;
/** The "(2)" that tells a name from an equal one. */
const NUMBERING = /(?: \(\d+\))*$/;

const BOTS = new Map([
  ["casual", t("Casual bot")],
  ["steady", t("Steady bot")],
  ["expert", t("Expert bot")],
]);

/** These keep a person's id, so only the name tells them. */
const STAND_INS = new Map([
  ["Deleted player", t("Deleted player")],
  ["A spectator", t("A spectator")],
]);

/**
 * Gives the name to show for a player, a racer or a line of results.
 * @param {{name: string, id?: string, player?: string | null}} who
 */
export function nameOf({ name, id, player }) {
  const stored = name.replace(NUMBERING, "");
  const label = BOTS.get(BOT.exec(player ?? id ?? "")?.[1] ?? "") ?? STAND_INS.get(stored);
  return label ? label + name.slice(stored.length) : name;
}

/**
 * Gives what a room is called, or null if it goes by its code alone.
 * @param {{kind?: Room["kind"], settings: {name: string | null}}} room
 */
export function roomName({ kind, settings }) {
  if (kind === "quick") return t("Quick match");
  if (kind === "ghosts") return t("Race the ghosts");
  if (kind === "daily") return t("Daily deal");
  if (kind === "challenge") return settings.name ?? t("Challenge");
  if (kind === "streak") return t("Solo streak");
  return kind === "solo" ? t("Timed run") : settings.name;
}
