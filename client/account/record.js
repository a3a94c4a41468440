import { t } from "../i18n/index.js";

/** @import { Wire } from "../net/protocol.js" */
/** @typedef {Wire["AccountView"]} Account */

export const BANNED = t(
  "Whoever runs this server has banned you, so you cannot race or chat here.",
);

/** Whether this device is the only way to be this player. @param {Account} account */
export const onlyHere = (account) => account.devices < 2 && account.recovery_key_made_at === null;
