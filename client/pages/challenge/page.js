import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { keepCurrent } from "../../ranking/live.js";
import { reportLink } from "../../reporting/report.js";
import { addressedId } from "../../ui/address.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { clubAddress } from "../../ui/links.js";
import { load } from "../../ui/loading.js";
import { card } from "./card.js";
import { roundList } from "./rounds.js";
import { standings } from "./standings.js";

/** @import { Challenge } from "../../net/protocol.js" */

/** A timer cannot wait for a month, so a long wait is made in parts. */
const LONGEST_WAIT_MS = 3_600_000;

const id = addressedId();
const [top, table, rounds] = [card(id), standings(), roundList()];
const honour = el(
  "p",
  { class: "soft" },
  t(
    "Each deal stays secret until you have played it. But nobody signs up here, so someone could look first under a second name. Play with people you trust.",
  ),
);
const another = el("a", { href: "challenge" }, t("Make a challenge of your own"));
const club = el("a", { hidden: true }, t("Club page"));
let closing = 0;
let ownWords = "";
const complain = reportLink(t("Report this challenge"), () => ownWords, {
  kind: "challenge",
  challenge: id,
});

async function refresh() {
  /** @type {Challenge} */
  const challenge = await identity.ask("GET", `challenges/${id}`);
  for (const part of [top, table, rounds]) part.show(challenge);
  honour.hidden = challenge.state === "closed";
  club.hidden = !challenge.club;
  another.hidden = challenge.evening;
  if (challenge.club) club.href = clubAddress(challenge.club);
  const { challenger, evening, settings } = challenge;
  ownWords = settings.name ?? challenger?.name ?? "";
  // An evening's words are its club's, and are reported there.
  complain.hidden = evening || !challenger || challenger.id === identity.player?.id;
  clearTimeout(closing);
  if (challenge.state !== "open") return;
  const wait = Math.min(challenge.closes_at - challenge.now, LONGEST_WAIT_MS);
  closing = setTimeout(() => refresh().catch(() => {}), wait);
}

const main = el("main", { class: "page narrow stack" });
document.body.append(siteHeader(), main);
load(
  main,
  {
    heading: "h1",
    waiting: t("Finding the challenge"),
    failed: t("No challenge to show"),
    remedies: {
      no_such_challenge: el(
        "a",
        { class: "button primary", href: "challenge" },
        t("New challenge"),
      ),
    },
  },
  async () => {
    await identity.load();
    await refresh();
    keepCurrent(refresh);
    return [
      top.element,
      table.element,
      rounds.element,
      honour,
      el("p", { class: "links" }, club, another),
      complain,
    ];
  },
);
