const TAKE_SPACE = "input, textarea, select, button, summary, dialog";

/**
 * Reports when `button` is pressed and let go, by pointer or by the space bar. A screen reader cannot
 * hold, so its click, like Enter, presses and then lets go.
 * @param {HTMLButtonElement} button
 * @param {(held: boolean) => void} changed
 */
export function watchHold(button, changed) {
  let held = false;
  /** @param {boolean} now */
  const set = (now) => {
    if (now === held) return;
    held = now;
    button.ariaPressed = String(held);
    changed(held);
  };

  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    button.setPointerCapture(event.pointerId);
    set(true);
  });
  button.addEventListener("lostpointercapture", () => set(false));
  button.addEventListener("click", ({ detail }) => detail === 0 && set(!held));
  // A long touch would open a menu.
  button.addEventListener("contextmenu", (event) => event.preventDefault());

  addEventListener("keydown", (event) => {
    const control = event.target instanceof Element && event.target.closest(TAKE_SPACE);
    // On another view the button is hidden, and the space bar scrolls.
    if (event.code !== "Space" || (control && control !== button) || !button.offsetParent) return;
    event.preventDefault();
    if (!event.repeat) set(true);
  });
  addEventListener("keyup", (event) => {
    if (event.code !== "Space" || !held) return;
    event.preventDefault();
    set(false);
  });
  // The key's release would go to another window.
  addEventListener("blur", () => set(false));
}
