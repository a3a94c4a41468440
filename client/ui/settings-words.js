import { findVariant } from "../games/catalogue.js";
import { t, tn } from "../i18n/index.js";
import { formatSpan, sentences } from "./format.js";

/** @import { Kind, Settings } from "../net/protocol.js" */

/**
 * "FreeCell", or "Baker's Game with 3 cells".
 * @param {{variant: string, cells: number}} settings
 */
export function rulesTitle({ variant, cells }) {
  const { title: game = variant, usualCells = cells } = findVariant(variant) ?? {};
  if (cells === usualCells) return game;
  if (!cells) return t("{game} with no cells", { game });
  return tn("{game} with {n} cell", "{game} with {n} cells", cells, { game });
}

/**
 * A race's rules, leaving out what is as usual.
 * @param {Settings} settings
 * @param {Kind} [kind] Of the room. Some kinds have a deal that is neither drawn nor named.
 */
export function describeSettings(settings, kind) {
  const { autoplays = true } = findVariant(settings.variant) ?? {};
  return sentences(
    settings.knockout && t("A knockout: each round puts out the slowest, until one is left."),
    settings.teams > 0 && tn("In {n} team.", "In {n} teams.", settings.teams),
    settings.rounds > 1 && !settings.knockout ? seriesDeals(settings) : raceDeal(settings, kind),
    ending(settings),
    !settings.undo && t("No undo."),
    !settings.autoplay && autoplays && t("No autoplay."),
    settings.boards === "sealed" && settings.seats > 1 && t("Boards stay hidden from spectators."),
  );
}

/** @param {Settings} settings @param {Kind} [kind] */
function raceDeal(settings, kind) {
  const [{ deal, difficulty }, game] = [settings, rulesTitle(settings)];
  if (kind === "ghosts") return t("{game} on the deal that the ghosts raced.", { game });
  if (kind === "daily") return t("{game} on the day’s deal.", { game });
  if (kind === "challenge") return t("{game} on a secret deal.", { game });
  if (deal !== null) return t("{game} on deal {deal}.", { game, deal });
  return {
    any: t("{game} on a random deal that can be won.", { game }),
    easy: t("{game} on a random easy deal that can be won.", { game }),
    medium: t("{game} on a random medium deal that can be won.", { game }),
    hard: t("{game} on a random hard deal that can be won.", { game }),
  }[difficulty ?? "any"];
}

/** @param {Settings} settings */
function seriesDeals(settings) {
  const { deal, difficulty } = settings;
  const rounds = tn("{n} round", "{n} rounds", settings.rounds);
  const series = { rounds, game: rulesTitle(settings) };
  if (deal !== null) return t("{rounds} of {game}, each on deal {deal}.", { ...series, deal });
  return {
    any: t("{rounds} of {game}, each on a random deal that can be won.", series),
    easy: t("{rounds} of {game}, each on a random easy deal that can be won.", series),
    medium: t("{rounds} of {game}, each on a random medium deal that can be won.", series),
    hard: t("{rounds} of {game}, each on a random hard deal that can be won.", series),
  }[difficulty ?? "any"];
}

/** @param {Settings} settings */
function ending({ rounds, knockout, seats, time_limit, grace }) {
  const inSeries = rounds > 1 || knockout;
  const limit = formatSpan(time_limit);
  if (grace >= time_limit || seats === 1) {
    return inSeries
      ? t("A round ends in {limit}.", { limit })
      : t("The race ends in {limit}.", { limit });
  }
  if (!grace) {
    return inSeries
      ? t("A round ends in {limit}, or at the first finish.", { limit })
      : t("The race ends in {limit}, or at the first finish.", { limit });
  }
  const spans = { limit, grace: formatSpan(grace) };
  return inSeries
    ? t("A round ends in {limit}, or {grace} after the first finish.", spans)
    : t("The race ends in {limit}, or {grace} after the first finish.", spans);
}
