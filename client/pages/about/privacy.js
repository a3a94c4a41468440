// What the server keeps, in words. Every number is the server's own.

import { rich, t, tn } from "../../i18n/index.js";
import { el } from "../../ui/dom.js";
import { formatList, formatSpan, sentences } from "../../ui/format.js";

/** @import { About } from "../../net/protocol.js" */

/** A subject, and the sentences that hold of it here. @typedef {[string, ...(string | false)[]]} Fact */

const DAY_SECONDS = 86_400;

/** @param {number} seconds */
const days = (seconds) => Math.ceil(seconds / DAY_SECONDS);

/** @param {About} about */
export function privacySections(about) {
  const account = el("a", { href: "me" }, t("Your account"));
  return [
    section(t("What is stored, and for how long"), facts(stored(about))),
    section(t("Who can see it"), facts(seen(about))),
    section(
      t("Your choices"),
      el("p", {}, rich("Under {account} you can download your data, or delete it.", { account })),
      facts(afterDeletion(about)),
    ),
  ];
}

/** @param {About} about @returns {Fact[]} */
function stored({ keeping, logs_requests, private: isPrivate }) {
  return [
    [
      t("Your name"),
      t("You give a name, and no email address or password."),
      t("It is kept until you delete it."),
      tn(
        "If you have never raced, hosted a race, joined a club or made a recovery key, it goes {n} day after your last visit.",
        "If you have never raced, hosted a race, joined a club or made a recovery key, it goes {n} days after your last visit.",
        days(keeping.guest),
      ),
    ],
    [
      t("Your races"),
      t("Results, ratings and the name that you raced under are kept for good."),
      keeping.replay === null
        ? t("So is every move, with its time, for the replay.")
        : tn(
            "Every move is kept with its time for the replay, until {n} day after the race was last run or its challenge closed.",
            "Every move is kept with its time for the replay, until {n} days after the race was last run or its challenge closed.",
            days(keeping.replay),
          ),
    ],
    [
      t("Rooms and chat"),
      keeping.chat_lines !== null &&
        tn(
          "A room keeps its latest {n} message.",
          "A room keeps its latest {n} messages.",
          keeping.chat_lines,
        ),
      tn(
        "An unused room goes after {unplayed}, or after {n} day if friends have finished a race in it.",
        "An unused room goes after {unplayed}, or after {n} days if friends have finished a race in it.",
        days(keeping.played_room),
        { unplayed: formatSpan(keeping.unplayed_room) },
      ),
      tn(
        "A club keeps its members, evenings and seasons until {n} day after its last change, race or planned date.",
        "A club keeps its members, evenings and seasons until {n} days after its last change, race or planned date.",
        days(keeping.played_room),
      ),
    ],
    [
      t("Challenges"),
      tn(
        "A challenge is kept for good, unless nobody played it: then it goes {n} day after it closes.",
        "A challenge is kept for good, unless nobody played it: then it goes {n} days after it closes.",
        days(keeping.unplayed_challenge),
      ),
    ],
    [
      t("Reports"),
      tn(
        "A report holds a copy of what was reported, and who reported it, for {n} day at most.",
        "A report holds a copy of what was reported, and who reported it, for {n} days at most.",
        days(keeping.report),
      ),
      tn(
        "The operator’s latest {n} action is logged, with the names and messages concerned.",
        "The operator’s latest {n} actions are logged, with the names and messages concerned.",
        keeping.operator_actions,
      ),
    ],
    [
      t("Your network address"),
      keeping.address !== null &&
        t("To limit abuse, requests are counted by address. A count lasts {span} at most.", {
          span: formatSpan(keeping.address),
        }),
      logs_requests
        ? t(
            "The log has the address, time and kind of each request, for as long as the operator keeps it.",
          )
        : t("This server does not log requests."),
      t("A proxy or hosting company in front of it may keep logs of its own."),
    ],
    [
      t("In your browser"),
      tn(
        "A cookie keeps you signed in until {n} day after your last visit.",
        "A cookie keeps you signed in until {n} days after your last visit.",
        days(keeping.sign_in),
      ),
      isPrivate && t("Another remembers that you have the access code."),
      t("Your browser also keeps your language, your preferences and your practice games."),
      t("There are no adverts or trackers, and pages load nothing from other sites."),
    ],
  ];
}

/** @param {About} about @returns {Fact[]} */
function seen({ webhook_hosts, private: isPrivate }) {
  return [
    [
      t("Other visitors"),
      isPrivate
        ? t("Only people with the access code get in. Every link that you share carries it.")
        : t("Anyone can visit this server."),
      t("Visitors can see your name, profile, results and replays."),
      t("Whoever has a room’s link can see who is in it, and read its chat."),
    ],
    [t("The operator"), t("Whoever runs this server can read all that it stores.")],
    [
      t("Other services"),
      t("A chat app in which a link is pasted may fetch a preview, with names and results."),
      webhook_hosts.length > 0 &&
        t("A club’s host can have its names and results posted to {hosts}.", {
          hosts: formatList(webhook_hosts, "disjunction"),
        }),
    ],
  ];
}

/** @param {About} about @returns {Fact[]} */
function afterDeletion({ keeping }) {
  return [
    [
      t("What stays"),
      t(
        "Your results and moves stay without your name, since others’ ratings and replays rest on them. So do the names that you gave to rooms and seasons, a club’s description, and what others wrote.",
      ),
    ],
    [
      t("Backups"),
      keeping.backup === null
        ? t("This server makes no backups by itself.")
        : tn(
            "What is deleted stays in this server’s backups for about {n} day.",
            "What is deleted stays in this server’s backups for about {n} days.",
            days(keeping.backup),
          ),
      t("The operator may keep other copies."),
    ],
  ];
}

/** @param {string} title @param {...HTMLElement} content */
function section(title, ...content) {
  return el("section", { class: "stack" }, el("h2", {}, title), content);
}

/** @param {Fact[]} all */
function facts(all) {
  const rows = all.map(([subject, ...said]) =>
    el("div", {}, el("dt", {}, subject), el("dd", {}, sentences(...said))),
  );
  return el("dl", { class: "stack" }, rows);
}
