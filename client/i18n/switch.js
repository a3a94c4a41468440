import { Refusal } from "../net/api.js";
import { closingButton, openDialog } from "../ui/dialog.js";
import { el, svg } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { language, t } from "./index.js";

const GLOBE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3.5 9h17m-17 6h17";

/** Someone who cannot read the page still knows a globe. */
export const globe = () =>
  svg(
    "svg",
    { class: "globe", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: GLOBE }),
  );

export function languageButton() {
  return el(
    "button",
    { class: "quiet language-button", "aria-label": t("Language"), onclick: chooseLanguage },
    globe(),
  );
}

/** Offers each language under its own name. */
export function chooseLanguage() {
  const offered = document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "";
  const choices = offered.split(" ").map((code) =>
    closingButton(ownName(code), () => report(switchTo(code)), {
      lang: code,
      translate: "no",
      class: code === language && "primary",
      "aria-current": code === language && "true",
      autofocus: code === language,
    }),
  );
  openDialog(t("Language"), el("div", { class: "language-choices" }, choices));
}

/** @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** A seat, and a game in progress, outlast the reload. @param {string} code */
async function switchTo(code) {
  const answer = await fetch(`language?code=${code}`, { method: "POST" }).catch(() => null);
  if (!answer?.ok) throw Refusal.unreachable();
  if (code !== language) location.reload();
}
