import { rich, t } from "../i18n/index.js";
import { api } from "../net/api.js";
import { el } from "../ui/dom.js";
import { report } from "../ui/toast.js";
import { onlyHere } from "./record.js";
import { showNewKey } from "./secrets.js";

/** @import { Account } from "./record.js" */

/**
 * The player whom signing in would replace: the browser's, whoever this tab is.
 * @returns {Promise<Account | null>}
 */
export async function browsersAccount() {
  return (await api("GET", "me")).player && api("GET", "me/account");
}

/** Says what signing in does to that player, and offers a way back. @param {Account} account */
export function replacementNotice(account) {
  const named = () => ({ name: el("bdi", {}, account.player.name) });
  const keepKey = async () => {
    await showNewKey(null);
    const kept = rich("That key is the way back to {name}.", named());
    danger.replaceChildren(el("p", { tabindex: -1 }, kept));
    danger.querySelector("p")?.focus();
  };
  const danger = el(
    "div",
    { class: "stack" },
    el(
      "p",
      {},
      el("b", {}, rich("{name} has no recovery key, so there would be no way back.", named())),
    ),
    el("button", { type: "button", onclick: () => report(keepKey()) }, t("Make a key first")),
  );
  return el(
    "div",
    { class: "stack replacing" },
    el(
      "p",
      {},
      rich(
        "This browser now plays as {name}, who will be signed out here. The two players’ results are not merged.",
        named(),
      ),
    ),
    onlyHere(account) && !account.banned && danger,
  );
}
