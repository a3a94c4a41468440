import { told } from "./site.js";

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/**
 * The address at which other people can open one of this site's pages. Every link that leaves
 * the site comes from here, so that on a private server it carries the access code.
 * @param {string} path Relative, like "r/CODE", or absolute under this page's own address.
 */
export function shareAddress(path) {
  const base = document.baseURI;
  const { href } = new URL(path, base);
  const better = told("public-url") ?? (onlyOnThisMachine(base) ? told("lan-url") : undefined);
  const root = (better ?? base).replace(/\/?$/, "/") + (told("entrance") ?? "");
  const isShared = href.startsWith(root) && root.length > base.length;
  return href.startsWith(base) && !isShared ? root + href.slice(base.length) : href;
}

/** @param {string} address */
export function onlyOnThisMachine(address) {
  return THIS_MACHINE.test(new URL(address).hostname);
}

const addressParts = () =>
  location.pathname.slice(new URL(document.baseURI).pathname.length).split("/");

/** The part of this page's address after its first: the id in `races/ID`, the code in `r/CODE/history`. */
export const addressedId = () => addressParts()[1];

/** The room's code, if this page's own address has one. A watch-only link never does. */
export const addressedRoom = () => (addressParts()[0] === "r" && addressedId()) || null;
