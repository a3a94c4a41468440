/**
 * The page's translations, by English sentence. boot.js adds those that come with each script.
 * A sentence with a plural has a form for each of `Intl.PluralRules`' categories.
 * @type {Record<string, string | Record<string, string> | undefined>}
 */
export const entries = Object.create(null);
