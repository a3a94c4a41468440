// The pieces that the club's page is made of.

import { t } from "../../i18n/index.js";
import { identity } from "../../net/identity.js";
import { el } from "../../ui/dom.js";
import { askName } from "../../ui/name-dialog.js";
import { report } from "../../ui/toast.js";

/** @import { Attributes, Child } from "../../ui/dom.js" */
/** @import { ClubLink } from "./link.js" */

/** @param {string} title @param {...(Child | Child[])} content */
export function section(title, ...content) {
  return el("section", { class: "panel stack" }, el("h2", {}, el("bdi", {}, title)), ...content);
}

/**
 * A button that says why if it is refused. It looks like a link unless told otherwise.
 * @param {string} words
 * @param {() => Promise<unknown>} run
 * @param {Attributes} [attributes]
 */
export function action(words, run, attributes) {
  return el("button", { class: "link", onclick: () => report(run()), ...attributes }, words);
}

/**
 * A button for hosts alone, whose dialogs are fetched when one is pressed.
 * @param {ClubLink} link
 * @param {string} words
 * @param {(dialogs: typeof import("./hosting.js")) => unknown} open
 * @param {Attributes} [attributes]
 */
export function hostAction(link, words, open, attributes) {
  return link.hosting && action(words, () => import("./hosting.js").then(open), attributes);
}

/** @param {ClubLink} link @param {string} path Of the table, under the club's own. */
export function csvLink(link, path) {
  return el("a", { href: link.file(`${path}/table.csv`), download: true }, t("Download as CSV"));
}

/**
 * Does something that needs a player, asking for a name first if there is none.
 * @param {string} title
 * @param {() => Promise<unknown>} run
 */
export async function named(title, run) {
  if (identity.player) return run();
  const message = t("The club will know you by this name.");
  askName({ title, message, action: t("Join") }, async (name) => {
    await identity.goBy(name);
    await run();
  });
}
