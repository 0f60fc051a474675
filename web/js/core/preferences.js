// What this browser remembers for itself, as JSON. It lasts for the visit if storage is refused.

const PREFIX = "antiphon.";

export class Preferences {
  /** @type {Map<string, any>} */
  #values = new Map();
  #changes = new EventTarget();

  constructor() {
    try {
      Object.keys(localStorage).forEach((stored) => this.#load(stored));
    } catch { /* Storage is blocked. */ }
  }

  /** @param {string} stored */
  #load(stored) {
    if (!stored.startsWith(PREFIX)) return;
    try {
      this.#values.set(stored.slice(PREFIX.length), JSON.parse(localStorage[stored]));
    } catch { /* One spoilt value must not cost the others. */ }
  }

  /**
   * @param {string} key
   * @param {any} [fallback]
   */
  get(key, fallback) {
    return this.#values.has(key) ? this.#values.get(key) : fallback;
  }

  /**
   * @param {string} key
   * @param {unknown} value `undefined` forgets it.
   * @returns {boolean} Whether it will outlast a reload.
   */
  set(key, value) {
    if (value === undefined) this.#values.delete(key);
    else this.#values.set(key, value);
    this.#changes.dispatchEvent(new Event(key));
    try {
      if (value === undefined) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Calls `changed` after each `set`, until the returned function is called.
   * @param {string} key
   * @param {(value: any) => void} changed
   */
  watch(key, changed) {
    const listener = () => changed(this.get(key));
    this.#changes.addEventListener(key, listener);
    return () => this.#changes.removeEventListener(key, listener);
  }
}
