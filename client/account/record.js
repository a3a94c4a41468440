import { t } from "../i18n/index.js";

/** @import { Person } from "../net/protocol.js" */
/** @typedef {{player: Person, banned: boolean, devices: number, recovery_key_made_at: number | null}} Account */

export const BANNED = t(
  "Whoever runs this server has banned you, so you cannot race or chat here.",
);

/** Whether this device is the only way to be this player. @param {Account} account */
export const onlyHere = (account) => account.devices < 2 && account.recovery_key_made_at === null;
