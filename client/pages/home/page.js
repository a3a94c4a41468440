import { deal, rulesOf } from "../../rules/index.js";
import { Table } from "../../table/table.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { joinByCode } from "./join-by-code.js";
import { newRace } from "./new-race.js";

const table = Object.assign(new Table(), { depth: 7 });

document.body.append(
  siteHeader(),
  el(
    "main",
    { class: "page home" },
    el(
      "div",
      { class: "home-pitch" },
      el("h1", {}, "Same deal. ", el("em", {}, "First home wins.")),
      el("p", {}, "Send friends a link and race them at FreeCell. No sign-up."),
    ),
    newRace(new URLSearchParams(location.search)),
    el(
      "a",
      { class: "home-alone", href: "play" },
      el("span", {}, el("b", {}, "Play alone"), " No name needed"),
      table,
    ),
    joinByCode(),
  ),
);
table.show(deal(1, rulesOf()));
