import { gameChoice } from "../../games/catalogue.js";
import { loadGame } from "../../games/index.js";
import { rich, t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { Table } from "../../table/table.js";
import { el } from "../../ui/dom.js";
import { nameInput } from "../../ui/form.js";
import { siteHeader } from "../../ui/header.js";
import { challengeDoor, doors } from "./doors.js";
import { joinByCode } from "./join-by-code.js";
import { newRace } from "./new-race.js";
import { rooms } from "./rooms.js";

/** @import { GameChoice } from "../../games/catalogue.js" */

const table = Object.assign(new Table(), { depth: 7 });
const name = nameInput();
const alone = el(
  "a",
  { class: "home-alone" },
  el("span", {}, el("b", {}, t("Play alone")), " ", t("No name needed")),
  table,
);
let game = gameChoice();
const you = el("p", { hidden: true });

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
    newRace(name, new URLSearchParams(location.search), follow),
    challengeDoor(name, () => game),
    alone,
    doors(name, () => game),
    joinByCode(),
    rooms(),
    el("div", { class: "home-foot soft" }, you, el("a", { href: "how-to-play" }, t("How to play"))),
  ),
);
// If this fails the field stays empty, and whichever button is pressed reports what is wrong.
identity.load().then(greet, () => {});

/** @param {GameChoice} chosen */
function follow(chosen) {
  game = chosen;
  const { variant, cells } = game;
  const usual = variant === gameChoice().variant && cells === gameChoice().cells;
  // Left to itself, practice goes on with whatever was being played.
  alone.href = usual ? "play" : `play?variant=${variant}&cells=${cells}`;
  // It is only a picture, so the last one can stay if this fails.
  loadGame(variant, cells).then(
    (type) => game === chosen && table.show(type.start(1).board),
    () => {},
  );
}

function greet() {
  if (!identity.player) return;
  name.defaultValue = identity.player.name;
  you.append(...rich("You play as {name}.", { name: el("bdi", {}, identity.player.name) }), " ");
  you.append(el("a", { href: "me" }, t("Your account")));
  you.hidden = false;
}
