// Sentences in the page's language. docs/languages.md says how to write one.

import { entries } from "./catalogue.js";

/** @typedef {string | number} Plain */
/** @typedef {Plain | Node | (Node | string)[]} Rich */
/** @typedef {Record<string, Rich>} RichParams */
/** @typedef {{message: string, key?: string, params?: Record<string, Plain>}} Said */

/**
 * The placeholders of a sentence.
 * @template {string} Text
 * @typedef {Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never} Names
 */

/**
 * The last argument, so that tsc asks for a value for each placeholder, and for no other.
 * @template {string} Name
 * @template Value
 * @typedef {[Name] extends [never] ? [] : [params: Record<Name, Value>]} Values
 */

/** What the server chose, such as "de". */
export const language = document.documentElement.lang;

/** For `Intl`: the language as the reader's region writes it, such as "de-CH". */
export const locale = navigator.languages.find(isRegional) ?? language;

const PLURALS = new Intl.PluralRules(locale);
const NUMBERS = new Intl.NumberFormat(locale);

/**
 * Translates a sentence: `t("{name} has left.", { name })`.
 * @template {string} Text
 * @param {Text} text A literal.
 * @param {Values<Names<Text>, Plain>} values
 */
export function t(text, ...values) {
  return fill(find(text) ?? text, values[0]).join("");
}

/**
 * Translates a sentence that depends on a count, its `{n}`: `tn("{n} hint", "{n} hints", 3)`.
 * @template {string} One
 * @template {string} Many
 * @param {One} one
 * @param {Many} many
 * @param {number} n
 * @param {Values<Exclude<Names<One | Many>, "n">, Plain>} values
 */
export function tn(one, many, n, ...values) {
  return counted(one, many, n, values[0]).join("");
}

/**
 * Translates a word that English uses for more than one thing: `tc("card pile", "Home")`.
 * @template {string} Text
 * @param {string} context
 * @param {Text} text
 * @param {Values<Names<Text>, Plain>} values
 */
export function tc(context, text, ...values) {
  return fill(find(`${context}|${text}`) ?? text, values[0]).join("");
}

/**
 * As `t`, with nodes among the values. It gives children for `el`.
 * @template {string} Text
 * @param {Text} text
 * @param {Values<Names<Text>, Rich>} values
 */
export function rich(text, ...values) {
  return fill(find(text) ?? text, values[0]);
}

/**
 * As `tn`, with nodes among the values.
 * @template {string} One
 * @template {string} Many
 * @param {One} one
 * @param {Many} many
 * @param {number} n
 * @param {Values<Exclude<Names<One | Many>, "n">, Rich>} values
 */
export function richn(one, many, n, ...values) {
  return counted(one, many, n, values[0]);
}

/**
 * Translates what the server has said, or gives its English if this page lacks the key.
 * @param {Said} said
 */
export function translated({ message, key, params }) {
  const text = key && find(key, Number(params?.n));
  return text ? fill(text, params).join("") : message;
}

/** @param {string} one @param {string} many @param {number} n @param {RichParams} [params] */
function counted(one, many, n, params) {
  return fill(find(one, n) ?? (n === 1 ? one : many), { n: NUMBERS.format(n), ...params });
}

/** @param {string} key @param {number} [n] */
function find(key, n = 1) {
  const entry = entries[key];
  return typeof entry === "object" ? (entry[PLURALS.select(n)] ?? entry.other) : entry;
}

/**
 * Reads the text once, so that braces in a player's name stay as they are.
 * @param {string} text
 * @param {RichParams} [params]
 */
function fill(text, params = {}) {
  return text
    .split(/\{(\w+)\}/)
    .flatMap((part, index) => (index % 2 ? (params[part] ?? `{${part}}`) : part))
    .map((part) => (typeof part === "number" ? `${part}` : part))
    .filter((part) => part !== "");
}

/** Some systems report a tag that `Intl` refuses, such as "en-US@posix". @param {string} tag */
function isRegional(tag) {
  return tag.startsWith(`${language}-`) && /^[a-z]+-[A-Z]{2}$/.test(tag);
}
