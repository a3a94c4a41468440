import { el } from "../ui/dom.js";
import { report } from "../ui/toast.js";

/** @import { Wire } from "../net/protocol.js" */

/**
 * Offers to report something to the operator. Few ever do, so the dialog comes late.
 * @param {string} title
 * @param {string} shown The name or the message, as the player sees it.
 * @param {Partial<Wire["NewReport"]>} subject
 */
export function offerReport(title, shown, subject) {
  return report(import("./report-dialog.js").then((late) => late.askWhy(title, shown, subject)));
}

/**
 * Builds a quiet link that offers a report.
 * @param {string} title
 * @param {() => string} shown
 * @param {Partial<Wire["NewReport"]>} subject
 */
export function reportLink(title, shown, subject) {
  const onclick = () => offerReport(title, shown(), subject);
  return el("button", { class: "link report-link", onclick }, title);
}
