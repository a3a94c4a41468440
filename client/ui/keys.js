/**
 * Names a pressed key in lower case, as a shortcut names it on any keyboard. A Latin letter is
 * itself wherever it lies. The number row gives digits without Shift, and a letter of another
 * alphabet gives the Latin one that shares its key.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code }) {
  const typed = key.toLowerCase();
  if (/^[a-z\d?]$/.test(typed)) return typed;
  if (/^Digit\d$/.test(code)) return code.slice("Digit".length);
  const otherAlphabet = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(typed);
  return otherAlphabet && /^Key[A-Z]$/.test(code) ? code.slice("Key".length).toLowerCase() : typed;
}
