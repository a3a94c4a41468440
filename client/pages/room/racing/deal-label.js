import { t } from "../../../i18n/index.js";

/**
 * A drawn deal's number is kept back until the race ends.
 * @param {{deal: number | null}} race
 */
export function dealLabel({ deal }) {
  return deal === null ? t("Deal shown at the finish") : t("Deal {deal}", { deal });
}
