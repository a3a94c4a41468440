/** What an overlay's address may ask for. The watch page explains these, from the same list. */
export const OVERLAY_OPTIONS = {
  rows: {
    usual: "8",
    takes: /^([1-9]|[1-5]\d|6[0-4])$/,
    words: "how many to name if they fit, from 1 to 64",
  },
  size: { usual: "medium", takes: /^(small|medium|large)$/, words: "small, medium or large" },
  corner: {
    usual: "top-left",
    takes: /^(top|bottom)-(left|right)$/,
    words: "top-left, top-right, bottom-left or bottom-right",
  },
};

/**
 * An option that makes no sense stays as usual, and earns a complaint.
 * @param {URLSearchParams} asked
 */
export function overlayOptions(asked) {
  /** @type {string[]} */
  const complaints = [];
  /** @param {keyof typeof OVERLAY_OPTIONS} name */
  function read(name) {
    const { usual, takes, words } = OVERLAY_OPTIONS[name];
    const value = asked.get(name) ?? usual;
    if (takes.test(value)) return value;
    complaints.push(`“${name}” is ${words}, not “${value}”.`);
    return usual;
  }
  return { rows: Number(read("rows")), size: read("size"), corner: read("corner"), complaints };
}
