// What the server says of itself in each page's head.

/** @param {string} name */
export function told(name) {
  return document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") || undefined;
}

export const PRODUCT = "FreeCell Race";
export const siteName = told("application-name") ?? PRODUCT;

/** Gives a tab's title. @param {string} words */
export const pageTitle = (words) => `${words} · ${siteName}`;
