import { whoIsMeant } from "../../account/naming.js";
import { t, tc } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { sidelinedWords, whySidelined } from "../../race/knockout.js";
import { can, isSolitary } from "../../race/modes.js";
import { el, setText } from "../../ui/dom.js";
import { askingForm, clearProblem, fieldWithButton, nameInput } from "../../ui/form.js";
import { askName } from "../../ui/name-dialog.js";
import { report } from "../../ui/toast.js";
import { newRivalsButton } from "./lobby/rival-search.js";
import { seatWords } from "./seat-words.js";

/** @import { Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/**
 * All that a tab outside the race is offered: a seat for a newcomer, a choice for a second tab, a
 * way back in for someone who chose to watch, a word for a late arrival, and a way on for someone
 * whose quick match is over before the strangers' is.
 * @param {RoomLink} link
 */
export function door(link) {
  const [newcomer, secondTab] = [seatOffer(link), tabOffer(link)];
  const reopen = el("button", { onclick: () => link.decide(null) }, t("Join in"));
  const watching = el("div", { class: "door-watching" }, t("You are watching."), reopen);
  const late = el("p", { class: "door-late" });
  const done = el("div", { class: "row door-done" }, t("No need to wait."), newRivalsButton());
  const missed = el(
    "div",
    { class: "row door-done" },
    t("This race began without you."),
    newRivalsButton(),
  );
  const parts = {
    newcomer: newcomer.element,
    secondTab: secondTab.element,
    watching,
    late,
    done,
    missed,
  };
  const element = el("div", { class: "door" }, Object.values(parts));

  /** @param {Snapshot} state */
  function wanted({ room, seat, racers }) {
    if (seat === "here") {
      if (room.phase !== "racing" || whySidelined(room, link.me) === "out") return null;
      const mine = racers.find(({ player }) => player === link.me);
      if (!mine) return can(room, "find_rivals") ? missed : late;
      return can(room, "find_rivals") && mine.outcome ? done : null;
    }
    if (link.stance === "join" || (isSolitary(room) && seat === null && !identity.signedOut))
      return null;
    if (link.stance === "watch") return watching;
    return seat === null ? parts.newcomer : parts.secondTab;
  }

  /** @param {Snapshot} state @param {boolean} immersed */
  function show(state, immersed) {
    const shown = immersed ? null : wanted(state);
    element.hidden = !shown;
    setText(late, sidelinedWords(state.room, link.me) || t("You have a seat for the next race."));
    for (const part of Object.values(parts)) part.hidden = part !== shown;
    newcomer.show(state);
    secondTab.show(state);
  }

  return { element, show };
}

/** @param {RoomLink} link */
function seatOffer(link) {
  const title = el("h2");
  const note = el("p", { class: "soft" });
  const name = nameInput();
  const sit = async () => {
    await link.introduce(name.value, await whoIsMeant(name.value));
    await link.sit();
  };
  const take = el("button", { class: "primary" }, t("Take a seat"));
  const seat = fieldWithButton(t("Your name"), name, take);
  const [signIn, rivals] = [
    el("a", { class: "button", href: "me" }, t("Sign in")),
    newRivalsButton(),
  ];
  const waysOn = el("div", { class: "row" }, signIn, rivals);
  const anew = el(
    "p",
    { class: "soft" },
    t("Taking a seat without signing in makes a new player."),
  );
  const element = askingForm({ class: "panel stack" }, sit, (problem) => [
    el("div", { role: "status" }, title, note),
    waysOn,
    anew,
    seat,
    problem,
    el(
      "button",
      { type: "button", class: "quiet door-decline", onclick: () => link.decide("watch") },
      t("Just watch"),
    ),
  ]);

  // Another tab may have signed this browser in again.
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden || !identity.signedOut) return;
    await identity.load().catch(() => null);
    if (identity.player) location.reload();
  });

  /** @param {Snapshot} state */
  function show(state) {
    const { room, why_unseated: why } = state;
    const words = seatWords(state, link.me);
    // A refusal from before things changed is no longer true.
    if (note.textContent !== words.message) clearProblem(element);
    setText(title, words.title);
    setText(note, words.message);
    name.defaultValue = identity.player?.name ?? "";
    take.disabled = !words.canSit;
    seat.hidden = why === "barred" || why === "dropped" || isSolitary(room);
    signIn.hidden = !identity.signedOut || identity.signedOut === "deleted";
    anew.hidden = signIn.hidden || seat.hidden;
    rivals.hidden = why !== "dropped";
    waysOn.hidden = signIn.hidden && rivals.hidden;
  }

  return { element, show };
}

/** @param {RoomLink} link */
function tabOffer(link) {
  const title = el("h2");
  const note = el("p", { class: "soft" });
  const joinAsAnother = () =>
    askName(
      {
        title: t("Join as another player"),
        message: t("This tab will play under its own name until you close it."),
        action: t("Take a seat"),
      },
      async (name) => {
        await link.introduce(name, { asAnother: true });
        // Not for the dialog to retry, which would make yet another player.
        report(link.sit());
      },
    );
  const another = el("button", { onclick: joinAsAnother }, t("Join as another player"));
  const element = el(
    "div",
    { class: "panel stack" },
    el("div", { role: "status" }, title, note),
    el(
      "div",
      { class: "row door-choices" },
      el("button", { class: "primary", onclick: () => report(link.sit()) }, t("Play here")),
      el("button", { onclick: () => link.decide("watch") }, tc("button", "Watch")),
      another,
    ),
  );

  /** @param {Snapshot} state */
  function show({ seat, room }) {
    another.hidden = isSolitary(room);
    const elsewhere =
      link.stance === "displaced"
        ? t("Another tab took your seat")
        : t("You have a seat in another tab");
    setText(title, seat === "vacant" ? t("Your seat is waiting") : elsewhere);
    setText(
      note,
      t("One tab at a time can play as {name}.", { name: identity.player?.name ?? "" }),
    );
  }

  return { element, show };
}
