import { el } from "./dom.js";

/**
 * A form that asks the server for something. It is sent once however often it is pressed, and a
 * failure's message shows in it, with all that was typed left as it was.
 * @param {import("./dom.js").Attributes} attributes
 * @param {() => Promise<unknown>} submit
 * @param {(problem: HTMLElement) => import("./dom.js").Child[]} content Places the message.
 */
export function askingForm(attributes, submit, content) {
  const problem = el("p", { class: "problem", role: "alert" });
  const form = el("form", attributes, content(problem));
  form.addEventListener("input", () => problem.replaceChildren());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.classList.contains("busy")) return;
    form.classList.add("busy");
    problem.replaceChildren();
    try {
      await submit();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    } finally {
      form.classList.remove("busy");
    }
  });
  return form;
}

/**
 * Takes an `askingForm`'s message away, once its cause has gone.
 * @param {HTMLFormElement} form
 */
export function clearProblem(form) {
  form.querySelector(".problem")?.replaceChildren();
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return el("label", { class: "field" }, el("span", {}, label), control);
}

/**
 * A field with its button beside it.
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {HTMLButtonElement} button
 */
export function fieldWithButton(label, input, button) {
  return el("div", { class: "field-with-button" }, field(label, input), button);
}

/** Its length is left to the server, which counts characters as a reader would. */
export function nameInput() {
  return el("input", {
    name: "name",
    required: true,
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
    dir: "auto",
  });
}

/**
 * @param {[value: string | number, words: string][]} choices
 * @param {string | number} chosen
 */
export function choice(choices, chosen) {
  const options = choices.map(([value, words]) =>
    el("option", { value, selected: value === chosen }, words),
  );
  return el("select", {}, options);
}

/**
 * A choice of round amounts, and of the present one, which a program may have set to anything.
 * @param {number[]} usual
 * @param {number} chosen
 * @param {(amount: number) => string} words
 */
export function amounts(usual, chosen, words) {
  const all = [...new Set([...usual, chosen])].sort((a, b) => a - b);
  return choice(
    all.map((amount) => [amount, words(amount)]),
    chosen,
  );
}
