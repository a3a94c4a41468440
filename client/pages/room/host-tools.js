import { t, tc } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { standingsOf } from "../../race/standings.js";
import { askToVoid } from "../../race/voiding.js";
import { shareAddress } from "../../ui/address.js";
import { closingButton, confirm } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { keyedList } from "../../ui/list.js";
import { copyText } from "../../ui/share.js";
import { report, toast } from "../../ui/toast.js";
import { liveDialog } from "./live-dialog.js";
import { showPerson } from "./person-dialog.js";

/** @import { Person, Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

const WATCH_VIEWS = [
  [t("Watch-only link"), ""],
  [t("Big screen"), "/screen"],
  [t("OBS overlay"), "/overlay"],
];

/**
 * What a host needs now and then. What concerns one person is beside their name, and here
 * too during a race, when the table covers the names.
 * @param {RoomLink} link
 */
export function showHostTools(link) {
  const lock = el("input", { type: "checkbox" });
  lock.addEventListener("change", async () => {
    lock.ariaBusy = "true";
    await report(link.ask({ type: "lock", locked: lock.checked }));
    lock.ariaBusy = null;
    lock.checked = link.state?.room.locked ?? false;
  });
  const end = closingButton(t("End the race"), endRace);
  const strike = closingButton(t("Void the last race"), voidRace);
  const restore = closingButton(t("Restore the last race"), () =>
    report(link.ask({ type: "void", race: link.state?.results_race, voided: false })),
  );
  const streaming = watchLinks(link);
  const people = peopleList(
    t("People"),
    t("Options"),
    (person) => showPerson(link, person),
    (name) => t("Options for {name}", { name }),
  );
  const barred = peopleList(tc("list of people", "Barred"), t("Forgive"), ({ id: player }) =>
    report(link.ask({ type: "bar", player, barred: false })),
  );
  const muted = peopleList(tc("list of people", "Muted"), t("Unmute"), ({ id: player }) =>
    report(link.ask({ type: "mute", player, muted: false })),
  );

  async function endRace() {
    const race = link.state?.race?.id;
    const message = risksForfeit(link)
      ? t("Everyone is placed as they stand now. If someone is ahead of you, you forfeit the race.")
      : t("Everyone is placed as they stand now.");
    const question = {
      title: t("End the race?"),
      message,
      action: t("End the race"),
      danger: true,
    };
    if ((await confirm(question)) && race === link.state?.race?.id) {
      report(link.ask({ type: "end_race" }));
    }
  }

  async function voidRace() {
    const race = link.state?.results_race;
    if (!link.state || !race) return;
    const command = await askToVoid(t("Void the last race?"), race, link.state.room);
    if (command) report(link.ask(command));
  }

  const controls = el(
    "div",
    { class: "choices" },
    el("label", { class: "check" }, lock, t("Lock the room: no new seats")),
    end,
    strike,
    restore,
  );
  const content = [controls, people.element, streaming.element, barred.element, muted.element];
  liveDialog(link, t("Host tools"), content, (state, dialog) => {
    const { room } = state;
    if (!room.hosting) return dialog.close();
    if (!lock.ariaBusy) lock.checked = room.locked;
    end.hidden = room.phase !== "racing";
    const mayVoid = end.hidden && Boolean(state.results_race) && room.voidable !== "none";
    strike.hidden = !mayVoid || room.latest_voided;
    restore.hidden = !mayVoid || !room.latest_voided;
    people.show(room.phase === "racing" ? othersIn(state) : []);
    streaming.show(room.hosting.watch_key);
    barred.show(room.hosting.barred);
    muted.show(room.hosting.muted ?? []);
  });
}

/** Whether the host is in a race that no person has finished. @param {RoomLink} link */
function risksForfeit({ state, me }) {
  const people = state ? standingsOf(state).filter(({ bot }) => !bot) : [];
  const open = people.length > 1 && people.every(({ outcome }) => outcome !== "finished");
  return open && people.some(({ player }) => player === me);
}

/** @param {RoomLink} link */
function watchLinks(link) {
  const anchors = WATCH_VIEWS.map(([words]) => el("a", { target: "_blank" }, words));
  const rows = anchors.map((anchor) => {
    const onclick = () => copyText(shareAddress(anchor.href), t("Link copied"));
    const copy = el(
      "button",
      { onclick, "aria-label": t("Copy: {link}", { link: anchor.text }) },
      t("Copy"),
    );
    return el("li", {}, anchor, copy);
  });

  async function revoke() {
    const message = t("Everyone who watches through them is cut off, and you get new links.");
    if (
      await confirm({ title: t("Revoke these links?"), message, action: t("Revoke"), danger: true })
    ) {
      report(link.ask({ type: "new_watch_link" }).then(() => toast(t("These links are new."))));
    }
  }

  const element = el(
    "section",
    { class: "host-list" },
    el("h3", {}, t("For an audience")),
    el("p", { class: "soft" }, t("These follow every race, and never show the room’s code.")),
    el("ul", {}, rows),
    el(
      "p",
      { class: "links" },
      el("button", { class: "link", onclick: revoke }, t("Revoke links")),
    ),
  );

  /** @param {string} key */
  function show(key) {
    WATCH_VIEWS.forEach(([, view], index) => (anchors[index].href = `w/${key}${view}`));
  }

  return { element, show };
}

/**
 * @param {string} title
 * @param {string} action
 * @param {(person: Person) => unknown} act
 * @param {(name: string) => string} [label] The button's name for a screen reader.
 */
function peopleList(title, action, act, label) {
  const list = el("ul", { "aria-label": title });
  const element = el("section", { class: "host-list" }, el("h3", {}, title), list);
  const showRows = keyedList(
    list,
    (/** @type {Person} */ { id, name }) => `${id} ${name}`,
    ({ id, name }) => {
      const shown = nameOf({ id, name });
      const button = el(
        "button",
        { onclick: () => act({ id, name }), "aria-label": label?.(shown) },
        action,
      );
      return { element: el("li", {}, el("bdi", {}, shown), button), show() {} };
    },
  );

  /** @param {Person[]} people */
  function show(people) {
    element.hidden = people.length === 0;
    showRows(people);
  }

  return { element, show };
}

/** Those with a seat, then those without who have spoken. @param {Snapshot} state */
function othersIn({ room, chat }) {
  const speakers = chat.map(({ player, name }) => ({ id: player, name }));
  const byId = new Map([...room.players, ...speakers].map((person) => [person.id, person]));
  return [...byId.values()].filter(({ id }) => id !== room.host);
}
