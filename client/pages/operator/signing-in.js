import { el } from "../../ui/dom.js";
import { askingForm } from "../../ui/form.js";
import { stateView } from "../../ui/state.js";
import { ask } from "./asking.js";

/**
 * Asks before spending a link. A preview or a prefetch may run this page, and presses nothing.
 * @param {string} secret
 * @param {() => void} then
 */
export function signInForm(secret, then) {
  const signIn = () => ask("POST", "sign-in", { secret }).then(then);
  return askingForm({ class: "panel stack" }, signIn, (problem) => [
    el("h2", {}, "Run this server from here?"),
    el(
      "p",
      {},
      "The link works once. This browser then stays signed in until you sign out, or for half a day.",
    ),
    problem,
    el("button", { class: "primary" }, "Sign in"),
  ]);
}

export const signedOut = () =>
  stateView("empty", {
    title: "You are not signed in",
    message: "Run “freecell-race operator” on the server, and open the link that it prints.",
  });
