// Buttons, fields and dialogs that several views share.

/** @import { Child } from "./dom.js" */
import { h, icon, openDialog, problemLine, show } from "./dom.js";

/**
 * Where some work shows how it went. `run` resolves to whether it succeeded.
 * @typedef {{ element: HTMLElement, run: (work: () => Promise<unknown>) => Promise<boolean> }} Outcome
 */

const TYPING_PAUSE_MS = 200;

/**
 * A quiet button.
 * @param {string} sign
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function action(sign, label, onclick) {
  return h("button", { type: "button", class: "small ghost", onclick }, icon(sign), label);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const labelled = (label, control) => h("label", "field", h("span", {}, label), control);

/**
 * @param {string} label
 * @param {() => unknown} typed Called at a pause in the typing.
 */
export function searchBox(label, typed) {
  let typing = 0;
  const oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(typed, TYPING_PAUSE_MS);
  };
  const props = { type: "search", placeholder: label, "aria-label": label, maxlength: 200 };
  const input = h("input", { ...props, oninput });
  return { element: h("label", "search", icon("search"), input), words: () => input.value.trim() };
}

/** An outcome that shows only a refusal. @returns {Outcome} */
export function refusal() {
  const element = problemLine();
  /** @type {Outcome["run"]} */
  const run = (work) =>
    work().then(() => (show(element, ""), true), (error) => (show(element, error.message), false));
  return { element, run };
}

/**
 * A form in a dialog, which stays open with all that was typed until `submit` succeeds.
 * @param {{ heading: string, action: string, submit: () => Promise<unknown>, result?: Outcome }} purpose
 * @param {Child[]} children
 */
export function ask({ heading, action, submit, result = refusal() }, ...children) {
  const agree = h("button", "primary", action);
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    agree.disabled = true;
    if (await result.run(submit)) dialog.close();
    agree.disabled = false;
  };
  const rows = [...children, result.element, h("div", "row end", agree)];
  const dialog = openDialog(heading, h("form", { class: "stack", onsubmit }, rows));
  dialog.querySelector("input")?.focus();
  // A slip of the finger beside it must not lose what was typed.
  dialog.onpointerdown = null;
  return dialog;
}

/**
 * The same, with one field.
 * @param {string} heading
 * @param {string} value
 * @param {string} hint
 * @param {(text: string) => Promise<unknown>} save
 */
export function edit(heading, value, hint, save) {
  const field = h("input", { value, "aria-label": heading });
  const purpose = { heading, action: "Save", submit: () => save(field.value) };
  ask(purpose, field, hint && h("p", "hint", hint));
  field.select();
}
