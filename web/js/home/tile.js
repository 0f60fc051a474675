// One thing in the house, with its state and the controls that the configuration allows.

/** @import { Entity, Level, Press } from "./things.js" */
import { h, icon, iconButton } from "../core/dom.js";
import { title } from "../core/words.js";
import { domainOf, KINDS, reading } from "./things.js";

/**
 * @typedef {object} Remote
 * @property {(service: string) => boolean} allows
 * @property {(service: string, id: string, data?: object) => Promise<unknown>} control
 */

/** Steps of a slider or a thermostat that follow within this are one call. */
const GATHER_MS = 400;

export class Tile {
  element = h("li");
  #remote;
  #calls = 0;
  #gathering = 0;
  #redraw = 0;

  /** @param {Entity} entity @param {Remote} remote */
  constructor(entity, remote) {
    this.entity = entity;
    this.#remote = remote;
  }

  draw() {
    const { entity, element } = this;
    // Redrawing would take a control from under the user's finger.
    clearTimeout(this.#redraw);
    if (this.#gathering || element.matches(":active")) {
      this.#redraw = setTimeout(() => this.draw(), GATHER_MS);
      return;
    }
    const look = KINDS[domainOf(entity)]?.(entity);
    if (!look) {
      return element.replaceChildren(
        h("span", "quiet", entity.name),
        " ",
        h("b", {}, reading(entity)),
      );
    }
    const away = entity.state === "unavailable";
    const status = h("small", "hint", !away && look.status || title(entity.state));
    const face = [icon(look.icon), h("span", "grow", h("b", {}, entity.name), status)];
    const verb = look.on ? "turn_off" : "turn_on";
    const toggle = {
      "aria-label": entity.name,
      "aria-pressed": look.on,
      onclick: () => this.#call(verb),
    };
    const presses = (look.presses ?? []).filter(([, verb]) => this.#allows(verb));
    const controls = [
      ...presses.map((it) => this.#press(it)),
      ...domainOf(entity) === "climate" ? this.#thermostat() : [],
    ];
    const all = () => [...element.querySelectorAll("button, input, select")];
    const focused = all().indexOf(/** @type {Element} */ (document.activeElement));
    element.className = `tile ${domainOf(entity)}${away ? " away" : look.on ? " on" : ""}`;
    element.ariaLabel = entity.name;
    element.replaceChildren(
      look.toggles && this.#allows(verb)
        ? h("button", { class: "tile-face", ...toggle }, face)
        : h("div", "tile-face", face),
      ...controls.length ? [h("div", "tile-controls", controls)] : [],
      ...look.level && this.#allows(look.level.verb) ? [this.#slider(look.level, status)] : [],
    );
    /** @type {HTMLElement | undefined} */ (all()[focused])?.focus({ preventScroll: true });
  }

  /** @param {string} verb */
  #allows(verb) {
    return this.entity.state !== "unavailable" &&
      this.#remote.allows(`${domainOf(this.entity)}.${verb}`);
  }

  /** @param {string} verb @param {object} [data] */
  async #call(verb, data) {
    this.element.ariaBusy = String(++this.#calls > 0);
    await this.#remote.control(`${domainOf(this.entity)}.${verb}`, this.entity.id, data);
    this.element.ariaBusy = String(--this.#calls > 0);
    // If nothing came of it, a control goes back to the true state.
    this.#redraw = setTimeout(() => this.draw(), GATHER_MS * 2);
  }

  /** @param {string} verb @param {object} data */
  #gather(verb, data) {
    clearTimeout(this.#gathering);
    const timer = this.#gathering = setTimeout(async () => {
      await this.#call(verb, data);
      if (this.#gathering === timer) this.#gathering = 0;
    }, GATHER_MS);
  }

  /** @param {Press} press */
  #press([label, verb, path]) {
    const [name, onclick] = [`${label} ${this.entity.name}`, () => this.#call(verb)];
    return path
      ? iconButton(path, name, onclick)
      : h("button", { class: "small", "aria-label": name, onclick }, label);
  }

  /** @param {Level} level @param {HTMLElement} status */
  #slider({ label, verb, key, percent, full = 100 }, status) {
    const input = h("input", {
      type: "range",
      value: percent,
      "aria-label": `${label} of ${this.entity.name}`,
      style: { "--at": `${percent}%` },
    });
    input.oninput = () => {
      input.style.setProperty("--at", `${input.value}%`);
      status.textContent = `${label} ${input.value}%`;
    };
    input.onchange = () => this.#gather(verb, { [key]: input.valueAsNumber * full / 100 });
    return input;
  }

  #thermostat() {
    const { name, state, attributes } = this.entity;
    const { min_temp = -Infinity, max_temp = Infinity, hvac_modes } = attributes;
    let { temperature } = attributes;
    // Only Fahrenheit goes above 45.
    const step = attributes.target_temp_step ?? (temperature > 45 ? 1 : 0.5);
    const target = h("b", {}, `${temperature}°`);
    const nudge = (/** @type {number} */ by) => () => {
      temperature = Math.min(max_temp, Math.max(min_temp, Number((temperature + by).toFixed(1))));
      target.textContent = `${temperature}°`;
      this.#gather("set_temperature", { temperature });
    };
    const controls = [];
    if (Number.isFinite(temperature) && this.#allows("set_temperature")) {
      controls.push(
        iconButton("M5 12h14", `Lower ${name}`, nudge(-step)),
        target,
        iconButton("plus", `Raise ${name}`, nudge(step)),
      );
    }
    if (Array.isArray(hvac_modes) && this.#allows("set_hvac_mode")) {
      const modes = hvac_modes.map((mode) => h("option", { value: mode }, title(mode)));
      const select = h(
        "select",
        { class: "small", "aria-label": `Mode of ${name}`, value: state },
        modes,
      );
      select.onchange = () => this.#gather("set_hvac_mode", { hvac_mode: select.value });
      controls.push(select);
    }
    return controls;
  }
}
