// Controls that are bound to a setting, and the place beside each where its outcome shows.

/** @import { Child } from "../core/dom.js" */
/** @import { Store } from "./store.js" */
import { sentence } from "../core/api.js";
import { h } from "../core/dom.js";
import * as forms from "../core/forms.js";

/** @typedef {{ hint?: string, placeholder?: string }} Words */
/** @typedef {[value: string, label: string][]} Options */

const LANGUAGES = "af ar bg bn ca cs cy da de de-CH el en es et eu fa fi fr gl gu he hi hr hu " +
  "hy id is it ja ka kn ko lb lt lv ml mn ms nb ne nl pa pl pt pt-BR ro ru sk sl sr sr-Latn sv " +
  "sw ta te th tr uk ur vi zh zh-HK zh-TW";
const BUSY_AFTER_MS = 400;
let ids = 0;

/** @param {string} code */
export const languageName = (code) => new Intl.DisplayNames("en", { type: "language" }).of(code);

/** @returns {Options} */
export function languages() {
  /** @type {Options} */
  const named = LANGUAGES.split(" ").map((code) => [code, languageName(code) ?? code]);
  return named.sort((a, b) => a[1].localeCompare(b[1]));
}

/**
 * @param {string} heading
 * @param {string} lead
 * @param {(Child | Child[])[]} children
 */
export function card(heading, lead, ...children) {
  const header = h("header", {}, h("h3", {}, heading), lead && h("p", "hint", lead));
  return h("section", { class: "card", "aria-label": heading }, header, ...children);
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 */
export function button(label, onclick, classes = "small") {
  return h("button", { type: "button", class: classes, onclick }, label);
}

/**
 * A name over a quieter line.
 * @param {Child | Child[]} name
 * @param {Child} hint
 */
export const named = (name, hint) => h("span", "grow", name, hint && h("small", "hint", hint));

/** Where some work shows its progress, its warnings or its refusal. @param {Store} store */
export function outcome(store) {
  const element = h("div", { class: "settings-outcome", "aria-live": "polite" });
  const downloads = () => Object.values(store.stages).flatMap((stage) => stage.downloads ?? []);
  const progress = () =>
    store.draw(downloads, ([file]) => [
      file ? `Downloading ${file.name} (${Math.ceil(file.size_bytes / 1e6)} MB)…` : "One moment…",
      h("progress", { value: file?.done_bytes, max: file?.size_bytes }),
    ], "field hint");
  /** @param {() => Promise<unknown>} work It may give warnings. */
  const run = async (work) => {
    element.replaceChildren();
    const timer = setTimeout(() => element.replaceChildren(progress()), BUSY_AFTER_MS);
    try {
      const warnings = await work();
      const notes = Array.isArray(warnings) ? warnings.map(sentence) : [];
      element.replaceChildren(...notes.map((note) => h("p", "note warn", note)));
      return true;
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      element.replaceChildren(h("p", { class: "note bad", role: "alert" }, message));
      return false;
    } finally {
      clearTimeout(timer);
    }
  };
  return { element, run };
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control
 * @param {Words & { read?: () => unknown, write?: (value: any) => void, extra?: Child }} how
 */
function bind(store, key, label, control, { hint, read = () => control.value, write, extra }) {
  const [id, result] = [control.id = `setting-${++ids}`, outcome(store)];
  const isTyped = control.type.startsWith("text");
  // What is being typed or saved, or was typed and refused, is not overwritten.
  let dirty = false;
  let edits = 0;
  const update = () => {
    reset.hidden = !store.changed.includes(key);
    if (dirty) return;
    if (write) write(store.values[key]);
    else control.value = store.values[key] ?? "";
  };
  /** @param {unknown} value */
  const save = async (value) => {
    const sent = ++edits;
    dirty = true;
    const saved = await result.run(() => store.change({ [key]: value }));
    if (sent === edits) dirty = !saved && isTyped;
    control.setAttribute("aria-invalid", String(dirty && !saved));
    update();
    if (saved && isTyped) store.app.toast(`${label} ${value === null ? "reset" : "saved"}`);
  };
  const reset = button("Reset", () => (control.focus(), save(null)), "ghost settings-reset");
  reset.ariaLabel = `Reset ${label}`;
  control.oninput = () => (dirty = true, edits++);
  control.onchange = () => save(read());
  control.setAttribute("aria-describedby", `${id}-hint`);
  const heading = h("label", { for: id, class: "grow" }, label);
  const isSwitch = control.type === "checkbox";
  const parts = [
    h("div", "row", heading, extra, reset, isSwitch && control),
    !isSwitch && control,
    hint && h("small", { class: "hint", id: `${id}-hint` }, hint),
  ];
  return store.follow(h("div", "field", parts, result.element), update);
}

/**
 * Saved on Enter, or on leaving it.
 * @param {Store} store
 * @param {string} key
 * @param {string} label
 * @param {Words & { rows?: number }} words
 */
export function text(store, key, label, { placeholder, rows, hint } = {}) {
  const control = h(rows ? "textarea" : "input", { placeholder, rows, autocomplete: "off" });
  return bind(store, key, label, control, { hint });
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {string} label
 * @param {string} hint
 */
export function toggle(store, key, label, hint) {
  const control = h("input", { type: "checkbox", role: "switch" });
  const write = (/** @type {boolean} */ on) => control.checked = on;
  return bind(store, key, label, control, { hint, write, read: () => control.checked });
}

/**
 * A factor, of which 1 is usual.
 * @param {Store} store
 * @param {string} key
 * @param {string} label
 * @param {{ min: number, max: number, hint?: string }} range
 */
export function slider(store, key, label, { min, max, hint }) {
  const [control, extra] = [h("input", { type: "range", min, max, step: 0.05 }), h("span", "hint")];
  const write = (/** @type {unknown} */ value) => {
    extra.textContent = `${value ?? 1}×`;
    control.value = String(value ?? 1);
  };
  control.addEventListener("input", () => write(control.value));
  return bind(store, key, label, control, { hint, write, extra });
}

/**
 * A value that is not among the options is shown too.
 * @param {Store} store
 * @param {string} key
 * @param {string} label
 * @param {() => Options} options
 * @param {string} [hint]
 */
export function choice(store, key, label, options, hint) {
  const control = h("select");
  let listed = "";
  const write = (/** @type {unknown} */ now) => {
    const [all, value] = [options(), String(now ?? "")];
    if (!all.some(([it]) => it === value)) all.unshift([value, value || "The server's own"]);
    if (listed !== (listed = JSON.stringify(all))) {
      control.replaceChildren(...all.map(([value, name]) => h("option", { value }, name)));
    }
    control.value = value;
  };
  return bind(store, key, label, control, { hint, write });
}

/**
 * A form in a dialog, whose work may be slow or give warnings.
 * @param {Store} store
 * @param {{ heading: string, action: string, submit: () => Promise<unknown> }} purpose
 * @param {Child[]} children
 */
export function ask(store, purpose, ...children) {
  return forms.ask({ ...purpose, result: outcome(store) }, ...children);
}
