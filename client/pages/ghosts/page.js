// This page never asks for the race itself, whose answer holds the deal.

import { whoIsMeant } from "../../account/naming.js";
import { rich, t } from "../../i18n/index.js";
import { enterSeated } from "../../net/entering.js";
import { identity } from "../../net/identity.js";
import { addressedId } from "../../ui/address.js";
import { el } from "../../ui/dom.js";
import { askingForm, fieldWithButton, nameInput } from "../../ui/form.js";
import { siteHeader } from "../../ui/header.js";

const race = `races/${addressedId()}`;
const name = nameInput();

async function enter() {
  const { asAnother } = await whoIsMeant(name.value);
  await (asAnother ? identity.becomeAnother(name.value) : identity.goBy(name.value));
  const { code } = await identity.ask("POST", `${race}/ghosts`);
  enterSeated(code);
}

// If this fails the field stays empty, and the button reports what is wrong.
identity.load().then(
  () => (name.defaultValue = identity.player?.name ?? ""),
  () => {},
);
document.body.append(
  siteHeader(),
  el(
    "main",
    { class: "page narrow stack ghosts" },
    el("h1", {}, t("Missed the race? Run it now.")),
    el(
      "p",
      {},
      t(
        "You get the same deal, unseen until the start. Those who raced it come back as ghosts, making each move just when they made it.",
      ),
    ),
    askingForm({ class: "panel stack", "aria-label": t("Race this") }, enter, (problem) => [
      fieldWithButton(t("Your name"), name, el("button", { class: "primary" }, t("Race this"))),
      problem,
    ]),
    el(
      "p",
      { class: "soft" },
      rich("{link}, which show the deal.", { link: el("a", { href: race }, t("See the results")) }),
    ),
  ),
);
