import { variantOf } from "../games/catalogue.js";
import { t, tn } from "../i18n/index.js";
import { nameOf } from "../i18n/labels.js";
import { identity } from "../net/identity.js";
import { shareAddress } from "../ui/address.js";
import { rulesTitle } from "../ui/settings-words.js";
import { copyText, shareLink } from "../ui/share.js";
import { siteName } from "../ui/site.js";
import { fatesIn } from "./knockout.js";
import { reachWords } from "./progress.js";
import { finalTable } from "./rounds.js";
import { endingOf, placeOf } from "./statuses.js";

/** @import { RaceReport, Series, TableLine } from "../net/protocol.js" */

const MEDALS = ["🥇", "🥈", "🥉"];
const LINES_COPIED = 12;

/** Shares the link at which a friend runs an ended race against its ghosts. @param {RaceReport} race */
export function shareGhosts(race) {
  const game = variantOf(race.settings.variant).familyTitle;
  return shareLink(ghostsAddress(race), t("Race this {game} deal", { game }));
}

/**
 * Copies a race's results for a chat. They hold no card, and their link leads to the deal unseen.
 * @param {RaceReport} race
 * @param {Series | null} [series] If the race has ended it, its table is copied instead.
 */
export function copyResults(race, series = null) {
  const { id, settings, results, challenge, day } = race;
  const final = series?.races.at(-1) === id && finalTable(series);
  if (final && series.knockout) {
    const fates = fatesIn(series).map(({ fate }, index) => ({ ...final[index], score: fate }));
    return copyStandings([rulesTitle(settings), t("Knockout")], fates, ghostsAddress(race));
  }
  if (final) return copyTable([rulesTitle(settings), t("Final table")], final, ghostsAddress(race));
  const lines = results
    .filter((result) => placeOf(result) !== null)
    .map((each) => ({ ...each, score: each.time_ms === null ? reachWords(each) : endingOf(each) }));
  const round = challenge && challenge.rounds > 1 && t("Round {round} of {rounds}", challenge);
  const address = challenge ? `c/${challenge.id}` : day ? "daily" : ghostsAddress(race);
  return copyStandings([rulesTitle(settings), round], lines, address);
}

/**
 * Copies a table of points for a chat.
 * @param {(string | false | null)[]} about
 * @param {TableLine[]} table
 * @param {string} path
 */
export function copyTable(about, table, path) {
  const lines = table.map((line) => ({
    ...line,
    score: tn("{n} point", "{n} points", line.points),
  }));
  return copyStandings(about, lines, path);
}

/**
 * Copies the top of a table, and the reader's own line, as text for a chat.
 * @param {(string | false | null)[]} about
 * @param {{player: string, name: string, place: number, score: string}[]} lines
 * @param {string} path Where a reader of the text can join in.
 */
export function copyStandings(about, lines, path) {
  const rows = lines
    .filter(({ player }, index) => index < LINES_COPIED || player === identity.player?.id)
    .map((line) => `${MEDALS[line.place - 1] ?? `${line.place}.`} ${nameOf(line)} · ${line.score}`);
  const heading = [siteName, ...about].filter(Boolean).join(" · ");
  // The invisible space keeps a name such as "@everyone" from calling anybody.
  const text = [heading, ...rows].join("\n").replaceAll("@", "@\u200b");
  return copyText(`${text}\n${shareAddress(path)}`, t("Results copied"));
}

/** Names the reader as the challenger, if they ran the race. @param {RaceReport} race */
function ghostsAddress({ id, results }) {
  const mine = results.find(({ player }) => player === identity.player?.id);
  return `races/${id}/ghosts${mine ? `?by=${mine.player}` : ""}`;
}
