import { t } from "../i18n/index.js";
import { formatList } from "../ui/format.js";

const MOST_ROWS = 64;

/** What an overlay's address may ask for. The watch page explains these, from the same list. */
export const OVERLAY_OPTIONS = {
  rows: {
    usual: "8",
    takes: Array.from({ length: MOST_ROWS }, (_, index) => `${index + 1}`),
    words: t("how many to name if they fit, from 1 to {most}", { most: MOST_ROWS }),
  },
  size: oneOf(["small", "medium", "large"], "medium"),
  corner: oneOf(["top-left", "top-right", "bottom-left", "bottom-right"], "top-left"),
};

/**
 * Reads the options. One that makes no sense stays as usual, and earns a complaint.
 * @param {URLSearchParams} asked
 */
export function overlayOptions(asked) {
  /** @type {string[]} */
  const complaints = [];
  /** @param {keyof typeof OVERLAY_OPTIONS} name */
  function read(name) {
    const { usual, takes, words } = OVERLAY_OPTIONS[name];
    const value = asked.get(name) ?? usual;
    if (takes.includes(value)) return value;
    complaints.push(t("“{name}” is {allowed}, not “{value}”.", { name, allowed: words, value }));
    return usual;
  }
  return { rows: Number(read("rows")), size: read("size"), corner: read("corner"), complaints };
}

/**
 * Describes a choice of words. They are typed into an address, so they are never translated.
 * @param {string[]} takes
 * @param {string} usual
 */
function oneOf(takes, usual) {
  return { usual, takes, words: formatList(takes, "disjunction") };
}
