/**
 * The translations of plurals and of the server's refusals, by English sentence. boot.js adds those
 * that come with each script. Any other sentence has been translated in its place in the script.
 * A sentence with a plural has a form for each of `Intl.PluralRules`' categories.
 * @type {Record<string, string | Record<string, string> | undefined>}
 */
export const entries = Object.create(null);
