// Builds elements. Strings always become text, never markup.

import { ICONS } from "./icons.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

const HOLD_MS = 1200;

/**
 * A new element. `on…` keys add listeners, and `style` is an object, which the content security
 * policy allows. Any other key is an attribute, left out if its value is false or missing.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string | Record<string, any>} props A string is the class.
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, props = {}, ...children) {
  return fill(document.createElement(tag), props, children);
}

/**
 * The same, for a drawing.
 * @param {string} tag
 * @param {string | Record<string, any>} props
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, props = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} made
 * @param {string | Record<string, any>} props
 * @param {(Child | Child[])[]} children
 */
function fill(made, props, children) {
  for (const child of children.flat()) {
    if (child || child === 0) made.append(child instanceof Node ? child : String(child));
  }
  const entries = Object.entries(typeof props === "string" ? { class: props || null } : props);
  for (const [key, value] of entries) {
    if (value === null || value === undefined) continue;
    if (key.startsWith("on")) made.addEventListener(key.slice(2), value);
    else if (key === "style") {
      for (const name in value) made.style.setProperty(name, value[name]);
    } else if (key === "value" && /^(select|textarea)$/.test(made.localName)) {
      Object.assign(made, { value });
    } else if (typeof value !== "boolean" || key.startsWith("aria-")) made.setAttribute(key, value);
    else if (value) made.setAttribute(key, "");
  }
  return made;
}

/** @param {string} name A key of `ICONS`, or a path on the same 24 by 24 grid. */
export function icon(name) {
  const props = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", props, svg("path", { d: ICONS[name] ?? name }));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const props = { type: "button", class: "icon-button", "aria-label": label, title: label };
  return h("button", { ...props, onclick }, icon(name));
}

/**
 * A link that opens in a new tab if `url` is http or https, and plain text otherwise.
 * @param {unknown} url
 * @param {Child[]} children
 */
export function link(url, ...children) {
  if (typeof url !== "string" || !/^https?:\/\//i.test(url)) return h("span", {}, children);
  return h("a", { href: url, target: "_blank", rel: "noreferrer" }, children);
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {Blob} file
 */
export function saveFile(name, file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A button that acts only after a long press, by pointer, Space or Enter. A screen reader cannot
 * hold, so a click that no press led to asks in a dialog.
 * @param {string} label
 * @param {() => unknown} confirmed
 * @param {string} action What the dialog asks about.
 */
export function holdButton(label, confirmed, action = label) {
  const props = { type: "button", class: "hold", style: { "--hold": `${HOLD_MS}ms` } };
  const button = h("button", props, label);
  let timer = 0;
  let pressed = false;
  const end = () => {
    clearTimeout(timer);
    button.classList.remove("held");
  };
  const begin = () => {
    end();
    button.classList.add("held");
    timer = setTimeout(() => (end(), confirmed()), HOLD_MS);
  };
  button.onpointerdown = ({ button, pressure }) => {
    pressed = pressure > 0;
    if (button === 0) begin();
  };
  button.onkeydown = (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) begin();
  };
  button.onkeyup = (event) => (event.preventDefault(), end());
  button.onpointerup =
    button.onpointerleave =
    button.onpointercancel =
    button.onblur =
      end;
  button.onclick = async () => {
    const asks = !pressed;
    pressed = false;
    if (asks && await confirmDialog({ title: action, action: "Confirm" })) confirmed();
  };
  // A long touch would open a menu.
  button.oncontextmenu = (event) => event.preventDefault();
  return button;
}

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function openDialog(title, ...children) {
  const close = iconButton("close", "Close", () => dialog.close());
  const heading = h("header", "row", h("h2", "grow", title), close);
  const dialog = h("dialog", { "aria-label": title }, h("div", "stack", heading, ...children));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.onpointerdown = ({ target }) => target === dialog && dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {{ title: string, text?: string, action: string, danger?: boolean }} question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, action, danger }) {
  const cancel = h("button", { autofocus: true }, "Cancel");
  const agree = h("button", { class: danger ? "danger" : "primary", value: "yes" }, action);
  const form = h("form", { method: "dialog", class: "row end" }, cancel, agree);
  const dialog = openDialog(title, text && h("p", "quiet", text), form);
  return new Promise((resolve) => dialog.onclose = () => resolve(dialog.returnValue === "yes"));
}

/**
 * What stands in for a list with nothing in it, or for what this device may not do.
 * @param {string} name An icon.
 * @param {string} title
 * @param {Child[]} text
 */
export function empty(name, title, ...text) {
  return h("div", "empty", icon(name), h("h3", {}, title), h("p", {}, text));
}

/** A line for what went wrong, hidden until `show` gives it words. */
export const problemLine = () => h("p", { class: "problem", role: "alert", hidden: true });

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}`);
  return found;
}

/**
 * Shows `text`, or hides the element when there is none.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function show(target, text) {
  target.hidden = !text;
  // Setting the same text again would make a screen reader repeat it.
  if (target.textContent !== text) target.textContent = text;
}
