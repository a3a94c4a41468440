/**
 * A drawn deal's number is kept back until the race ends.
 * @param {{deal: number | null}} race
 */
export function dealLabel({ deal }) {
  return deal === null ? "Deal shown at the finish" : `Deal ${deal}`;
}
