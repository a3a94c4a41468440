// A deal's number, as people write it. The server's engine/text/numbers.py reads the same forms.

const INVISIBLE = /[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f]/g;
const QUOTES = /[\x22\x27\x60[\]\u2018\u2019\u201c\u201d]/g;
const TITLE = /^[\s(]*(FREECELL\s*)?((DEAL|GAME)\s*)?((NUMBER|NO\.?)\s*)?(:\s*)?(#\s*)?\+?/;
const DIGITS = /^(\d{1,30}|\d{1,3}(?:[,_ ]\d{3}){1,9}|\d{1,2}(?:,\d\d){1,9},\d{3})[\s.,)!]*$/;
const DIGIT = /\p{Nd}/u;

/**
 * Reads "617", "#617", "Deal 617" or "1,000", and gives null for what is not a number. Whether
 * there is such a deal is left to the caller.
 * @param {string} typed
 */
export function readDealNumber(typed) {
  const plain = typed.normalize("NFKC").replace(INVISIBLE, "").replace(QUOTES, " ").toUpperCase();
  const digits = DIGITS.exec(plain.replace(TITLE, "").replace(/\p{Nd}/gu, valueOf))?.[1];
  return digits ? Number(digits.replace(/\D/g, "")) : null;
}

/** Counts back to the script's zero: Unicode keeps digits in runs of ten. @param {string} digit */
function valueOf(digit) {
  const point = Number(digit.codePointAt(0));
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++;
  return `${before % 10}`;
}
