import { crowned } from "../../club/champions.js";
import { enterEvening, formatEvening, startsIn } from "../../club/evenings.js";
import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { isMidSeries } from "../../race/rounds.js";
import { el, setText } from "../../ui/dom.js";
import { formatClock, sentences } from "../../ui/format.js";
import { clubAddress } from "../../ui/links.js";
import { Stored } from "../../ui/storage.js";
import { report } from "../../ui/toast.js";

/** @import { Room, Wire } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

const TICK_MS = 250;
const POLL_MS = 30_000;
const EAGER_POLL_MS = 2_000;
/** Those who sit in the club's room are taken to its evening this long before the hour. */
const USHER_MS = 15_000;
const READ_RESULTS_MS = 8_000;

/**
 * A line above a club's room, or its evening's, for as long as there is something to announce.
 * @param {RoomLink} link
 * @param {string} code
 */
export function clubNotice(link, code) {
  const words = el("span", { role: "timer" });
  const join = el("button", { class: "primary", hidden: true }, t("Join the evening"));
  join.addEventListener("click", () => report(enterEvening(code)));
  const club = link.state?.room.fixture?.club ?? code;
  const page = el("a", { href: clubAddress(club) }, t("Club page"));
  const element = el("div", { class: "club-notice" }, words, join, page);
  const next = club === code ? nextEvening(link, code) : null;

  function tick() {
    if (link.refusal?.code === "private_room") return location.replace(page.href);
    const room = link.state?.room;
    if (!room) return;
    const evening = next?.();
    const coming = evening ? comingWords(evening, link.now()) : fixtureWords(room, link.now());
    setText(words, finalWords(room) || (evening?.way_in !== "live" && titleWords(room)) || coming);
    element.hidden = !words.textContent;
    join.hidden = evening?.way_in !== "live" || !link.me;
    page.className = ["over", "called_off"].includes(room.fixture?.stage ?? "")
      ? "button primary"
      : "";
  }

  setInterval(tick, TICK_MS);
  tick();
  return element;
}

/**
 * Follows the club's next evening, and takes someone who is sitting here to it, once.
 * @param {RoomLink} link
 * @param {string} code
 */
function nextEvening(link, code) {
  /** @type {Wire["NextEvening"] | undefined} */
  let evening;
  /** @type {Stored<{at: number}>} */
  const ushered = new Stored(`ushered:${code}`, {
    version: 1,
    valid: (v) => "at" in v,
    perTab: true,
  });
  let racedAt = -Infinity;

  async function poll() {
    /** @type {Wire["NextEvenings"] | null} */
    const answer = await identity.ask("GET", `clubs/${code}/next`).catch(() => null);
    if (answer) evening = answer.evenings.find(({ way_in }) => way_in !== "late");
    const due = evening?.way_in === "wait" ? evening.starts_at - USHER_MS - link.now() : POLL_MS;
    setTimeout(poll, Math.min(POLL_MS, Math.max(EAGER_POLL_MS, due)));
  }

  poll();
  return () => {
    const [{ state }, now] = [link, link.now()];
    if (state?.room.phase === "racing" || state?.room.phase === "countdown") racedAt = now;
    const isFree = state?.seat === "here" && now > racedAt + READ_RESULTS_MS;
    const isDue = evening?.way_in === "live" && now > evening.starts_at - USHER_MS;
    if (evening && isFree && isDue && ushered.read()?.at !== evening.starts_at) {
      ushered.write({ at: evening.starts_at });
      report(enterEvening(code));
    }
    return evening;
  };
}

/** @param {Wire["NextEvening"]} evening @param {number} now */
function comingWords({ way_in, starts_at }, now) {
  if (way_in === "wait") return t("Next evening: {time}", { time: formatEvening(starts_at) });
  if (now >= starts_at) return t("The club’s evening is starting.");
  return t("The club’s evening starts in {time}", { time: formatClock(starts_at - now + 999) });
}

/** Counts the finalists until the first round, since it shuts out any who are missing. @param {Room} room */
function finalWords(room) {
  const { finalists, players, phase } = room;
  if (!finalists?.length) return "";
  const here = players.filter(({ id, present }) => present && finalists.includes(id)).length;
  const gathering = phase === "lobby" && !isMidSeries(room);
  return sentences(
    t("The season’s final is played here."),
    gathering && t("Finalists seated: {here} of {total}.", { here, total: finalists.length }),
  );
}

/** Names the champion above the results of the final. @param {Room} room */
function titleWords({ champions, series, phase }) {
  const winners = series?.table.filter(({ player }) => champions?.includes(player)) ?? [];
  return phase === "results" && winners.length ? crowned(winners) : "";
}

/** @param {Room} room @param {number} now */
function fixtureWords({ fixture, phase }, now) {
  if (!fixture || phase === "countdown" || phase === "racing") return "";
  const left = fixture.next_at - now;
  return {
    gathering: startsIn(left),
    due: startsIn(left),
    under_way: t("The next round starts in {time}", { time: formatClock(left + 999) }),
    over: t("The live rounds are over. The table stays open for those who play late."),
    called_off: t("The host has changed or cancelled this evening."),
  }[fixture.stage];
}
