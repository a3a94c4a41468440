import { gameChoice } from "../../games/catalogue.js";
import { rich, t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { isSwitchedOff } from "../../net/switches.js";
import { el } from "../../ui/dom.js";
import { nameInput } from "../../ui/form.js";
import { siteHeader } from "../../ui/header.js";
import { aloneDoor, challengeDoor, otherDoors } from "./doors.js";
import { joinByCode } from "./join-by-code.js";
import { newRace } from "./new-race.js";
import { rooms } from "./rooms.js";
import { waiting } from "./waiting.js";

/** @import { GameChoice } from "../../games/catalogue.js" */

let game = gameChoice();
const chosen = () => game;
const name = nameInput();
const alone = aloneDoor(name, chosen);
const roomLists = rooms();
const you = el("p", { hidden: true });
const frame = el("div", { class: "home-picture", role: "img" });
frame.setAttribute("aria-label", t("Four players race to the flag, all on the same cards."));
// It is only a picture, so it comes late, and its felt stays bare if it does not come.
const picture = import("./picture.js")
  .then(({ racePicture }) => racePicture(frame))
  .catch(() => null);
// If this fails the field stays empty, and whichever button is pressed reports what is wrong.
const identified = identity.load().then(greet, () => {});

document.body.append(
  siteHeader(),
  el(
    "main",
    { class: "page home" },
    el(
      "div",
      { class: "home-pitch" },
      el("h1", {}, t("Same deal."), " ", el("em", {}, t("First home wins."))),
      el("p", {}, t("Send friends a link and race them at solitaire. No sign-up.")),
    ),
    el("div", { class: "home-side" }, waiting(identified), frame),
    el(
      "div",
      { class: "panel home-ways" },
      newRace(name, new URLSearchParams(location.search), follow),
      challengeDoor(name, chosen),
      alone.element,
    ),
    el("div", { class: "home-yours" }, roomLists.own),
    el(
      "details",
      { class: "home-more" },
      el(
        "summary",
        {},
        el("b", {}, t("More ways to play")),
        " ",
        el("small", {}, t("Room codes, strangers and bots")),
      ),
      el(
        "div",
        {},
        joinByCode(),
        otherDoors(name, chosen),
        !isSwitchedOff("listing") && roomLists.open,
      ),
    ),
    el("div", { class: "home-foot soft" }, you, el("a", { href: "how-to-play" }, t("How to play"))),
  ),
);

/** @param {GameChoice} choice */
function follow(choice) {
  game = choice;
  alone.follow();
  picture.then((shown) => shown?.deal(game));
}

function greet() {
  if (!identity.player) return;
  name.defaultValue = identity.player.name;
  you.append(...rich("You play as {name}.", { name: el("bdi", {}, identity.player.name) }), " ");
  you.append(el("a", { href: "me" }, t("Your account")));
  you.hidden = false;
}
