import { identity } from "../../net/identity.js";
import { el, setText } from "../../ui/dom.js";
import { askingForm, fieldWithButton, nameInput } from "../../ui/form.js";
import { askName } from "./name-dialog.js";
import { report } from "./report.js";

/** @import { Snapshot } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/**
 * All that a tab without the seat is offered: a seat for a newcomer, a choice for a second tab, and
 * a way back in for someone who chose to watch.
 * @param {RoomLink} link
 */
export function door(link) {
  const [newcomer, secondTab] = [seatOffer(link), tabOffer(link)];
  const reopen = el("button", { onclick: () => link.decide(null) }, "Join in");
  const watching = el("div", { class: "door-watching" }, "You are watching.", reopen);
  const element = el("div", { class: "door" }, newcomer.element, secondTab.element, watching);

  /** @param {Snapshot} state */
  function show(state) {
    element.hidden = state.seat === "here" || link.stance === "join";
    watching.hidden = link.stance !== "watch";
    newcomer.element.hidden = !watching.hidden || state.seat !== null;
    secondTab.element.hidden = !watching.hidden || state.seat === null;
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
    await link.introduce(name.value);
    await link.sit();
  };
  const element = askingForm({ class: "panel stack" }, sit, (problem) => [
    el("div", {}, title, note),
    fieldWithButton("Your name", name, el("button", { class: "primary" }, "Take a seat")),
    problem,
    el(
      "button",
      { type: "button", class: "quiet door-decline", onclick: () => link.decide("watch") },
      "Just watch",
    ),
  ]);

  /** @param {Snapshot} state */
  function show({ room }) {
    name.defaultValue = identity.player?.name ?? "";
    setText(title, room.phase === "racing" ? "Join the next race" : "Join the race");
    const full = room.players.length >= room.settings.seats;
    setText(note, full ? "Every seat is taken just now." : "Everyone gets the same deal.");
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
        title: "Join as another player",
        message: "This tab will play under its own name until you close it.",
        action: "Take a seat",
      },
      async (name) => {
        await link.introduce(name, { asAnother: true });
        // Not for the dialog to retry, which would make yet another player.
        report(link.sit());
      },
    );
  const element = el(
    "div",
    { class: "panel stack" },
    el("div", { role: "status" }, title, note),
    el(
      "div",
      { class: "row door-choices" },
      el("button", { class: "primary", onclick: () => report(link.sit()) }, "Play here"),
      el("button", { onclick: () => link.decide("watch") }, "Watch"),
      el("button", { onclick: joinAsAnother }, "Join as another player"),
    ),
  );

  /** @param {Snapshot} state */
  function show({ seat }) {
    const elsewhere =
      link.stance === "displaced" ? "Another tab took your seat" : "You have a seat in another tab";
    setText(title, seat === "vacant" ? "Your seat is waiting" : elsewhere);
    setText(note, `One tab at a time can play as ${identity.player?.name}.`);
  }

  return { element, show };
}
