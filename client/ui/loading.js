import { t } from "../i18n/index.js";
import { Refusal } from "../net/api.js";
import { el } from "./dom.js";
import { stateView } from "./state.js";

/**
 * Fills a container with what is made of the server's answer, or else with why there is none.
 * @param {HTMLElement} container
 * @param {object} words
 * @param {string} words.waiting
 * @param {string} words.failed
 * @param {"h1" | "h2"} [words.heading]
 * @param {Record<string, HTMLElement>} [words.remedies] By refusal's code, where trying again is no use.
 * @param {() => Promise<HTMLElement[]>} build
 */
export async function load(container, words, build) {
  const { waiting, failed, heading, remedies } = words;
  container.replaceChildren(stateView("loading", { heading, title: waiting }));
  try {
    container.replaceChildren(...(await build()));
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const again = el("button", { onclick: () => load(container, words, build) }, t("Try again"));
    container.replaceChildren(
      stateView(refusal.code === "unreachable" ? "offline" : "error", {
        heading,
        title: failed,
        message: refusal.message,
        actions: [remedies?.[refusal.code] ?? again],
      }),
    );
  }
}
