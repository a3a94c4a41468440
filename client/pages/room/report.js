import { toast } from "../../ui/toast.js";

/**
 * Awaits something that a button asked for, and says why if it is refused.
 * @param {Promise<unknown>} asked
 */
export function report(asked) {
  return asked.catch((/** @type {Error} */ refusal) => toast(refusal.message));
}
