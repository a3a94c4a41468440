/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>}
 *   Attributes `onclick` and the like add listeners; `true` is a bare attribute; `false`, `null`
 *   and `undefined` are left out.
 */

/**
 * Builds an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * As `el`, for SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Writes only a change, so that a selection survives and a live region does not repeat itself.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {Element} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child !== false && child != null)
      element.append(child instanceof Node ? child : `${child}`);
  }
  return element;
}

/** The latest open dialog, or else the page. Everything behind a modal dialog is inert and silent. */
export function frontmost() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}
