// What a browser can tell about a deal with no server to ask.

export const KNOWN_DEALS = 1_000_000;
/** Of those, the ones that FreeCell with four cells cannot win. */
const LOST_DEALS = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];
const USUAL_CELLS = 4;

/**
 * @param {{variant: string, cells: number}} rules
 * @param {number} deal
 * @returns {"winnable" | "unwinnable" | "unknown"}
 */
export function knownVerdict({ variant, cells }, deal) {
  if (variant !== "freecell" || deal > KNOWN_DEALS) return "unknown";
  if (LOST_DEALS.includes(deal)) return cells <= USUAL_CELLS ? "unwinnable" : "unknown";
  return cells >= USUAL_CELLS ? "winnable" : "unknown";
}
