import { t } from "../i18n/index.js";
import { el, setText } from "../ui/dom.js";

/** Most drops mend sooner than this, and are not worth a word. */
const QUIET_FOR_MS = 1_500;

/** A calm word that the connection is down. It takes neither room nor taps. */
export function offlineNotice() {
  const element = el("p", { class: "offline", role: "status" });
  /** @type {number | null} */
  let lostAt = null;

  /** @param {boolean} lost @param {boolean} playing */
  function tick(lost, playing) {
    lostAt = lost ? (lostAt ?? performance.now()) : null;
    const due = lostAt !== null && performance.now() - lostAt > QUIET_FOR_MS;
    const words = playing ? t("Reconnecting. Play on: your moves are kept.") : t("Reconnecting…");
    setText(element, due ? words : "");
  }

  return { element, tick };
}
