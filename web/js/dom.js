/**
 * A new element. Strings among its children become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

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
