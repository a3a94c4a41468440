// This page never asks for the race itself, whose answer holds the deal.

import { whoIsMeant } from "../../account/naming.js";
import { rich, t } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { enterAndStart, enterSeated } from "../../net/entering.js";
import { identity } from "../../net/identity.js";
import { addressedId } from "../../ui/address.js";
import { el } from "../../ui/dom.js";
import { feltCard } from "../../ui/felt-card.js";
import { askingForm, fieldWithButton, nameInput } from "../../ui/form.js";
import { formatTime } from "../../ui/format.js";
import { siteHeader } from "../../ui/header.js";
import { load } from "../../ui/loading.js";
import { rulesTitle } from "../../ui/settings-words.js";

/** @import { Wire } from "../../net/protocol.js" */

const race = `races/${addressedId()}`;
const name = nameInput();
const start = el("button", { class: "primary" }, t("Race this"));
const gather = el("button", { class: "link" }, t("Invite others first"));
let arrive = enterAndStart;
// Enter in the field counts as a click on the first button.
start.addEventListener("click", () => (arrive = enterAndStart));
gather.addEventListener("click", () => (arrive = enterSeated));

async function enter() {
  const { asAnother } = await whoIsMeant(name.value);
  await (asAnother ? identity.becomeAnother(name.value) : identity.goBy(name.value));
  const { code } = await identity.ask("POST", `${race}/ghosts`);
  arrive(code);
}

/** @param {Wire["RaceInvitation"]} invitation */
function card(invitation) {
  const { challenger, to_beat: best } = invitation;
  const title = challenger
    ? rich("{name} challenges you", { name: el("bdi", {}, nameOf({ name: challenger })) })
    : t("Missed the race? Run it now.");
  const toBeat =
    typeof best?.time_ms === "number" &&
    rich("The time to beat, set by {name}: {time}", {
      name: el("bdi", {}, nameOf(best)),
      time: el("strong", {}, formatTime(best.time_ms)),
    });
  const about = t(
    "You get the same deal, unseen until the start. Those who raced it come back as ghosts, making each move just when they made it.",
  );
  const form = askingForm({ class: "stack", "aria-label": t("Race this") }, enter, (problem) => [
    fieldWithButton(t("Your name"), name, start),
    problem,
    gather,
  ]);
  const results = el("a", { href: race }, t("See the results"));
  return feltCard(
    {},
    [el("h1", {}, title), el("p", {}, rulesTitle(invitation))],
    [toBeat && el("p", { class: "headline-figure" }, toBeat), el("p", {}, about), form],
    rich("{link}, which show the deal.", { link: results }),
  );
}

const main = el("main", { class: "page narrow stack ghosts" });
document.body.append(siteHeader(), main);
const remedies = {
  replay_gone: el("a", { class: "button primary", href: race }, t("See the results")),
};
load(
  main,
  { heading: "h1", waiting: t("Finding the race"), failed: t("No race to show"), remedies },
  async () => {
    const by = encodeURIComponent(new URLSearchParams(location.search).get("by") ?? "");
    const [invitation] = await Promise.all([
      identity.ask("GET", `${race}/invitation?by=${by}`),
      // If this fails the field stays empty, and the button reports what is wrong.
      identity.load().catch(() => {}),
    ]);
    name.defaultValue = identity.player?.name ?? "";
    return [card(invitation)];
  },
);
