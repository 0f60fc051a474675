// One row of a conversation: its words, the tools that it used, and what it took.

/** @import { App, ServerEvent } from "../core/app.js" */
import { h, icon } from "../core/dom.js";
import { capital } from "../core/words.js";
import { drawArguments } from "./approval.js";
import { drawCards } from "./cards.js";

/** A stored item or call, as docs/data.md gives them. @typedef {Record<string, any>} Stored */

/** @type {Record<string, string[]>} */
const OUTCOMES = {
  open: ["clock", "in progress"],
  waiting: ["lock", "needs approval"],
  approved: ["clock", "approved"],
  completed: ["check", "done"],
  failed: ["warning", "failed"],
  refused: ["close", "not allowed"],
  cancelled: ["close", "cancelled"],
  timed_out: ["warning", "timed out"],
  unknown: ["warning", "outcome unknown"],
};

export class Turn {
  words = h("p", "chat-words");
  extras = h("div", "chat-extras");
  #steps = h("div", "chat-extras");
  #footer = h("div", "chat-footer");
  #app;

  /**
   * @param {string} role
   * @param {App} app
   */
  constructor(role, app) {
    const props = { "aria-label": role === "user" ? "You" : "Antiphon", "aria-busy": true };
    this.#app = app;
    this.article = h("article", props, this.words);
    const parts = [this.#steps, this.article, this.extras, this.#footer];
    this.row = h("div", `chat-turn chat-${role === "user" ? "user" : "reply"}`, parts);
  }

  get isOpen() {
    return this.article.ariaBusy === "true";
  }

  get isBlank() {
    return !this.words.textContent && !this.#steps.firstChild && !this.extras.firstChild;
  }

  /**
   * @param {Stored} item
   * @param {string | undefined} here The device that needs no mention.
   * @returns {[string, Step][]} Its calls, by id.
   */
  restore({ text, status, device, card, card_age_ms, cost, timing, tool_calls }, here) {
    this.words.textContent = text;
    if (status !== "open") this.end(status);
    if (device && device !== here) this.place(device);
    if (timing) this.time(timing);
    if (cost) this.charge(cost);
    this.show(card, card_age_ms);
    return tool_calls.map((/** @type {Stored} */ call) => {
      const step = this.begin({ ...call, arguments: parsed(call.arguments) });
      step.mark(call.status, call.result);
      this.show(call.card, call.card_age_ms);
      return [call.id, step];
    });
  }

  /**
   * Strikes out words that ran ahead of the voice.
   * @param {string} heard
   */
  keep(heard) {
    const shown = this.words.textContent ?? "";
    const unheard = shown.startsWith(heard) ? shown.slice(heard.length) : "";
    this.words.replaceChildren(heard, unheard.trim() ? h("del", {}, unheard) : "");
  }

  /**
   * @param {string} status
   * @param {string} why
   */
  end(status, why = "") {
    this.article.ariaBusy = "false";
    if (status === "failed") this.article.append(h("p", "note bad", why || "This reply failed."));
    else if (status !== "completed") this.article.append(h("p", "chat-cut", why || "Interrupted"));
  }

  /** @param {Stored} call */
  begin(call) {
    const step = new Step(this, call);
    this.#steps.append(step.row);
    return step;
  }

  /** @param {Stored | null | undefined} card */
  show(card, ageMs = 0) {
    this.extras.append(...drawCards(card, ageMs, this.#app));
  }

  /** @param {string} device */
  place(device) {
    this.#footer.querySelector(".chat-place")?.remove();
    this.#footer.prepend(h("span", "chat-place", icon("phone"), device));
  }

  /** @param {ServerEvent} event */
  time(event) {
    const detail = h("div", { class: "chat-card chat-ledger", hidden: true });
    const onclick = async () => {
      if (!detail.firstChild) {
        const { waterfall } = await import("../timing/waterfall.js");
        detail.replaceChildren(await waterfall(event, this.#app));
      }
      button.ariaExpanded = String(detail.hidden);
      detail.hidden = !detail.hidden;
    };
    const label = `${Math.round(event.ledger.total_ms).toLocaleString()} ms`;
    const props = { onclick, "aria-expanded": false, "aria-label": `Answered in ${label}` };
    const button = h("button", { class: "ghost", ...props }, icon("timing"), label);
    this.#footer.append(button);
    this.row.append(detail);
  }

  /** @param {{ known_micro_usd: number, unknown_calls: number }} cost */
  charge({ known_micro_usd: micros, unknown_calls: unknown }) {
    const dollars = (micros / 1e6).toLocaleString("en", { maximumSignificantDigits: 2 });
    const label = micros ? `${unknown ? "At least " : ""}$${dollars}` : unknown && "Price unknown";
    if (label) this.#footer.append(h("span", {}, label));
  }
}

/** One call of a tool. */
export class Step {
  #summary = h("summary", "row");
  #result = h("p", "chat-lines");
  #label;
  /** @type {HTMLElement | undefined} */
  approval;

  /**
   * @param {Turn} turn
   * @param {Stored} call
   */
  constructor(turn, { name, action, arguments: given }) {
    this.turn = turn;
    const tool = name.replaceAll("_", " ");
    // A tool with no words of its own only lists its arguments, which are shown below.
    this.#label = capital(!action || action.startsWith(`run ${tool}`) ? tool : action);
    const detail = h("div", "chat-card stack", drawArguments(name, given), this.#result);
    this.row = h("details", "chat-step", this.#summary, detail);
    this.mark("open");
  }

  /** @param {string} status */
  mark(status, result = "") {
    const [sign, outcome] = OUTCOMES[status] ?? OUTCOMES.unknown;
    this.approval?.remove();
    this.row.dataset.status = status;
    this.#summary.replaceChildren(icon(sign), h("span", "clip", this.#label), `· ${outcome}`);
    this.#result.textContent = result;
  }
}

/**
 * Leaves only the newest card about each timer and task.
 * @param {Element} list
 */
export function dropOutdatedCards(list) {
  const seen = new Set();
  for (const card of [...list.querySelectorAll("[data-about]")].reverse()) {
    const about = card.getAttribute("data-about");
    if (seen.has(about)) card.remove();
    seen.add(about);
  }
}

/** A model's arguments may not be JSON. @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
