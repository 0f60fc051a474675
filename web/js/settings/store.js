// The server's settings and providers, and the elements that follow them.

/** @import { App } from "../core/app.js" */
/** @import { Child } from "../core/dom.js" */
import { api } from "../core/api.js";
import { h } from "../core/dom.js";

/** A change may download a model, which the server gives up on after 14 minutes. */
export const SLOW = { limitMs: 900_000 };

export class Store {
  /** @type {Record<string, any>} */
  values = {};
  /** Keys that differ from the configuration. @type {string[]} */
  changed = [];
  /** @type {Record<string, string>} */
  personas = {};
  /** By stage. @type {Record<string, any>} */
  stages = {};
  /** Answers of the routes that the open section has asked for. @type {Map<string, any>} */
  #asked = new Map();
  /** @type {Map<Element, () => void>} */
  #followers = new Map();
  #readings = 0;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  async refresh() {
    const reading = ++this.#readings;
    const [live, stages] = await Promise.all([api("v1/settings"), api("v1/providers")]);
    if (reading !== this.#readings) return;
    ({ settings: this.values, changed: this.changed, personas: this.personas } = live);
    this.stages = stages;
    this.notify();
    for (const route of this.#asked.keys()) this.fetch(route);
  }

  /** What changes with no setting: providers' health, downloads, devices and tools. */
  async poll() {
    this.stages = await api("v1/providers");
    this.notify();
    for (const [route, answer] of this.#asked) {
      // Offers may cost a call to a hosted service.
      if (answer?.error || !route.includes("offers")) this.fetch(route);
    }
  }

  /**
   * Null resets a key.
   * @param {Record<string, unknown>} set
   * @returns {Promise<string[]>} Warnings.
   */
  async change(set) {
    const { warnings } = await api("v1/settings", { body: { set }, ...SLOW });
    await this.refresh();
    return warnings;
  }

  /**
   * A route's last answer, which is kept fresh: undefined at first, and `{error}` after a failure.
   * @param {string} route
   */
  get(route) {
    if (!this.#asked.has(route)) {
      this.#asked.set(route, undefined);
      this.fetch(route);
    }
    return this.#asked.get(route);
  }

  /** @param {string} route */
  async fetch(route) {
    const answer = await api(route).catch(({ message }) => ({ error: message }));
    if (this.#asked.has(route)) this.#asked.set(route, answer);
    this.notify();
  }

  forgetRoutes() {
    this.#asked.clear();
  }

  /** The chosen provider's. @param {string} stage */
  offers(stage) {
    const provider = encodeURIComponent(this.values[`${stage}.provider`] ?? "");
    return this.get(`v1/offers?stage=${stage}&provider=${provider}`) ?? {};
  }

  notify() {
    for (const [element, update] of this.#followers) {
      if (element.isConnected) update();
      else this.#followers.delete(element);
    }
  }

  /**
   * Calls `update` now and after each change, for as long as `element` is on the page.
   * @template {Element} T
   * @param {T} element
   * @param {(element: T) => void} update
   */
  follow(element, update) {
    this.#followers.set(element, () => update(element));
    update(element);
    return element;
  }

  /**
   * An element that is drawn again when what `pick` gives has changed, and keeps its focus.
   * @template T
   * @param {() => T} pick
   * @param {(picked: T) => Child | Child[]} render
   */
  draw(pick, render, classes = "stack") {
    /** @type {string | undefined} */
    let drawn = "";
    return this.follow(h("div", classes), (root) => {
      const picked = pick();
      if (drawn === (drawn = JSON.stringify(picked))) return;
      const controls = () => [...root.querySelectorAll("button, input, select")];
      const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
      root.replaceChildren(...h("div", {}, render(picked)).childNodes);
      /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus();
    });
  }
}
