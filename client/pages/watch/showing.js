import { rich, t } from "../../i18n/index.js";
import { addressedId, shareAddress } from "../../ui/address.js";
import { el } from "../../ui/dom.js";
import { fieldWithButton } from "../../ui/form.js";
import { copyText } from "../../ui/share.js";
import { OVERLAY_OPTIONS } from "../../watching/overlay-options.js";

/** The ways to show this room to others, folded away from those who only came to watch. */
export function showing() {
  const [screen, overlay] = [`w/${addressedId()}/screen`, `w/${addressedId()}/overlay`];
  const address = el("input", { readonly: true, value: shareAddress(overlay) });
  const copy = el(
    "button",
    { onclick: () => copyText(address.value, t("Link copied")) },
    t("Copy"),
  );
  const example = el("code", {}, "?rows=4&corner=top-right");
  const options = Object.entries(OVERLAY_OPTIONS).flatMap(([name, { usual, words }]) => [
    el("dt", {}, el("code", {}, name)),
    el("dd", {}, t("{allowed}; usually {usual}", { allowed: words, usual })),
  ]);
  return el(
    "footer",
    { class: "page showing" },
    el(
      "details",
      {},
      el("summary", {}, t("Show it on a big screen or a stream")),
      el(
        "section",
        { class: "panel stack" },
        el("h2", {}, t("Big screen")),
        el(
          "p",
          {},
          rich(
            "For a television or a projector. It shows all the boards of a small race, and the leader’s with the standings in a large one. To choose, ask for {all} or {leader}. If you are racing too, open it in a private window: a racer’s browser gets no boards.",
            {
              all: el("a", { href: `${screen}?view=all` }, t("all boards")),
              leader: el("a", { href: `${screen}?view=leader` }, t("the leader")),
            },
          ),
        ),
        el("a", { class: "button", href: screen }, t("Open the big screen")),
      ),
      el(
        "section",
        { class: "panel stack" },
        el("h2", {}, t("Overlay")),
        el(
          "p",
          {},
          t("The standings and the clock. In OBS, add a Browser source of 1920 by 1080."),
        ),
        fieldWithButton(t("Address of the overlay"), address, copy),
        el("p", {}, rich("Options go on its end, as in {example}", { example })),
        el("dl", {}, options),
      ),
    ),
  );
}
