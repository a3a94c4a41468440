import { rich, t, tc } from "../../i18n/index.js";
import { roomName } from "../../i18n/labels.js";
import { apiAddress } from "../../net/api.js";
import { errand } from "../../net/errand.js";
import { identity } from "../../net/identity.js";
import { teamTable } from "../../race/team-table.js";
import { askToVoid } from "../../race/voiding.js";
import { noRacesYet, roomTable } from "../../ranking/room-table.js";
import { addressedId } from "../../ui/address.js";
import { formatMoment } from "../../ui/dates.js";
import { el } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { siteHeader } from "../../ui/header.js";
import { load } from "../../ui/loading.js";
import { toast } from "../../ui/toast.js";
import { countListed, fetchHistory, withEarlier } from "./pages.js";
import { roundList } from "./rounds.js";

/** @import { Room, Wire } from "../../net/protocol.js" */

/** @typedef {Room & {code: string}} OwnRoom */
/** @typedef {Wire["Evening"]} Evening */
/** @typedef {Wire["History"]} History */

const ALL_TIME = "all";

/** @param {string} path */
const get = (path) => identity.ask("GET", path);

const main = el("main", { class: "page narrow stack history" });
document.body.append(siteHeader(), main);
load(
  main,
  { heading: "h1", waiting: t("Finding the room"), failed: t("No history to show") },
  async () => {
    const code = addressedId();
    await identity.load();
    /** @type {[OwnRoom, History]} */
    const [room, history] = await Promise.all([get(`rooms/${code}`), fetchHistory(code)]);
    return [
      el(
        "div",
        { class: "history-heading" },
        el("h1", {}, roomName(room) ?? t("Room {code}", { code: room.code })),
        el("a", { href: `r/${room.code}` }, t("Go to the room")),
      ),
      ...(history.evenings.length ? past(room, history) : [noRacesYet()]),
    ];
  },
);

/** @param {OwnRoom} room @param {History} history */
function past(room, history) {
  const { code } = room;
  const me = identity.player?.id;
  // An evening is known by its start, since a newer one may come before it in the list.
  const keyOf = (/** @type {Evening} */ evening) => String(startOf(evening));
  const period = el("select");
  const more = el("button", { onclick: showEarlier }, t("Earlier races"));
  const table = el("section", { class: "panel", "aria-label": tc("of points", "Table") });
  const teams = teamTable();
  const races = el("section", { class: "stack", "aria-label": t("Races") });

  function show() {
    const chosen = period.value || keyOf(history.evenings[0]);
    period.replaceChildren(
      ...history.evenings.map((each) => el("option", { value: keyOf(each) }, dateOf(each))),
      el("option", { value: ALL_TIME }, t("All time")),
    );
    const evening = history.evenings.find((each) => keyOf(each) === chosen);
    period.value = evening ? chosen : ALL_TIME;
    more.hidden =
      !history.earlier || (evening !== undefined && evening !== history.evenings.at(-1));
    teams.show(evening?.teams, evening?.table ?? [], { me });
    table.replaceChildren(teams.element, roomTable((evening ?? history).table, me));
    races.replaceChildren(
      ...(evening ? [evening] : history.evenings).flatMap((each) => [
        el("h2", { tabindex: -1 }, evening ? t("Races") : dateOf(each)),
        roundList(each, { voided: history.voided, may, strike, restore }),
      ]),
    );
  }

  async function showEarlier() {
    const listed = races.querySelectorAll("li").length;
    try {
      history = await withEarlier(code, history);
      show();
      // The chosen evening may have been whole, and the new races are then under others.
      if (races.querySelectorAll("li").length === listed) {
        period.selectedIndex += 1;
        show();
        period.focus();
      } else races.querySelectorAll("li")[listed].querySelector("a")?.focus();
    } catch (refusal) {
      toast(/** @type {Error} */ (refusal).message);
    }
  }

  /** @param {string} race */
  function may(race) {
    const isLatest = race === history.evenings[0].rounds.at(-1)?.race;
    return (
      room.host === me && (room.voidable === "any" || (room.voidable === "latest" && isLatest))
    );
  }

  /** @param {string} race @param {number} number */
  async function strike(race, number) {
    const command = await askToVoid(t("Void race {number}?", { number }), race, room);
    if (command) await send(command, t("The race is voided"));
  }

  /** @param {string} race */
  const restore = (race) => send({ type: "void", race, voided: false }, t("The race counts again"));

  /** @param {object} command @param {string} done */
  async function send(command, done) {
    try {
      await errand(code, identity.token, [command]);
      const listed = countListed(history);
      [room, history] = await Promise.all([get(`rooms/${code}`), fetchHistory(code, listed)]);
      show();
      races.querySelector("h2")?.focus({ preventScroll: true });
      toast(done);
    } catch (refusal) {
      toast(/** @type {Error} */ (refusal).message);
    }
  }

  period.addEventListener("change", show);
  show();
  return [field(t("Evening"), period), table, races, more, downloads(code)];
}

/** @param {Evening} evening */
function startOf({ began_at, rounds }) {
  return began_at ?? rounds[0].ended_at;
}

/** @param {Evening} evening */
function dateOf(evening) {
  return formatMoment(startOf(evening));
}

/** @param {string} code */
function downloads(code) {
  const lines = Object.entries({ evening: t("The latest evening"), all: t("All time") }).map(
    ([scope, words]) => {
      const [csv, json] = ["CSV", "JSON"].map((format) => {
        const href = apiAddress(`rooms/${code}/table.${format.toLowerCase()}?of=${scope}`);
        const label = t("{table} as {format}", { table: words, format });
        return el("a", { href, download: true, "aria-label": label, translate: "no" }, format);
      });
      return el("p", {}, rich("{table}: {csv} or {json}", { table: words, csv, json }));
    },
  );
  return el(
    "section",
    { class: "stack", "aria-label": t("Export") },
    el("h2", {}, t("Export")),
    lines,
  );
}
