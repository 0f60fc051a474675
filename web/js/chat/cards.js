// What a tool's result or an announcement brings to look at. A tool may put anything in a card.

/** @import { App } from "../core/app.js" */
import { api } from "../core/api.js";
import { h, icon, iconButton, link } from "../core/dom.js";
import { clock } from "../core/when.js";
import { capital } from "../core/words.js";
import { askForAgent } from "./approval.js";

/** @typedef {Record<string, any>} Card */

const MOST_LISTED = 20;
const CLOUD = "M7 19a4 4 0 0 1-1-8 6 6 0 0 1 12-1 4.5 4.5 0 0 1-1 9z";
const HOUR_MS = 3_600_000;
/** Any other address would tell its host that the card has been seen. */
const OWN_PICTURE = /^data:image\/(png|jpeg|webp|gif);base64,/;
/** @type {Record<string, string[]>} */
const STATES = {
  paused: ["Paused", "warn"],
  cancelled: ["Cancelled", ""],
  changed: ["Changed", ""],
  ringing: ["Done", "good"],
  running: ["Working", "warn"],
  done: ["Done", "good"],
  failed: ["Failed", "bad"],
  unknown: ["Outcome unknown", ""],
};

/** @param {unknown} value */
const text = (value) => typeof value === "string" ? value : "";
/** @param {unknown} value */
const some = (value) => Array.isArray(value) ? value.filter(Boolean).slice(0, MOST_LISTED) : [];

/**
 * A card about a timer or a task has a `data-about` that the next card about it shares.
 * @param {Card | null | undefined} card
 * @param {number} ageMs
 * @param {App} app
 * @returns {HTMLElement[]}
 */
export function drawCards(card, ageMs, app) {
  switch (card?.type) {
    case undefined:
    case "mood":
      return [];
    case "timers":
      return some(card.timers).map((one) => timer(one, ageMs, app));
    case "timer":
    case "reminder":
      return [timer(card, ageMs, app)];
    case "task":
      return [task(card, app)];
    case "agent_request":
      return [askForAgent(`agent:${text(card.id)}`, app)];
    case "links":
      return [h("ul", "chat-card list", some(card.links).map(linkRow))];
    case "image":
      return [picture(text(card.url), text(card.alt))];
    case "list":
      return [listed("list", card.name, some(card.items).map(itemRow), card.total)];
    case "calendar":
      return [listed("calendar", "Calendar", some(card.events).map(eventRow), card.total)];
    case "notes":
      return [plain("edit", "From your notes", some(card.titles).map(text).join(" · "))];
    default: {
      const sign = card?.type === "weather" ? CLOUD : "spark";
      return text(card?.text) ? [plain(sign, card?.text, text(card?.credit))] : [];
    }
  }
}

/**
 * @param {string} url
 * @param {string} alt
 */
export function picture(url, alt) {
  if (!OWN_PICTURE.test(url)) {
    return h("ul", "chat-card list", linkRow({ title: alt || "A picture", url }));
  }
  return h("img", { class: "chat-picture", src: url, alt: alt || "A picture" });
}

/**
 * @param {string} name An icon.
 * @param {string} title
 * @param {string | (string | Node)[]} more
 * @param {Node | false} end
 */
function plain(name, title, more, end = false) {
  const words = h("div", "grow", h("p", {}, title), h("div", "hint chat-more", more));
  return h("div", "chat-card row", icon(name), words, end);
}

/**
 * @param {string} name An icon.
 * @param {unknown} title
 * @param {HTMLElement[]} rows
 * @param {unknown} total How many rows there would be in all.
 */
function listed(name, title, rows, total) {
  const more = typeof total === "number" ? total - rows.length : 0;
  const heading = h("li", {}, icon(name), h("b", "grow", capital(text(title))));
  const rest = more > 0 && h("li", "hint", `and ${more.toLocaleString()} more`);
  return h("ul", "chat-card list", heading, rows, rest);
}

/** @param {Card} item */
function itemRow({ text: words, done }) {
  return h("li", {}, h("span", "grow", text(words)), done && h("span", "badge good", "Ticked"));
}

/** @param {Card} event */
function eventRow({ title, when, place }) {
  const about = [when, place].map(text).filter(Boolean).join(" · ");
  return h("li", {}, h("div", "grow", text(title), h("span", "hint", capital(about))));
}

/** @param {Card} found */
function linkRow({ title, url }) {
  const host = URL.canParse(text(url)) ? new URL(url).host : "";
  const words = link(url, text(title) || host || "A link");
  return h("li", {}, icon("link"), h("div", "grow", words, h("span", "hint clip", host)));
}

/** @param {unknown} state */
function badge(state) {
  const [label, tone] = Object.hasOwn(STATES, text(state)) ? STATES[text(state)] : ["", ""];
  return h("span", { class: `badge ${tone}`, hidden: !label }, label);
}

/**
 * The server then sends the card again, but not to the Library.
 * @param {string} route
 * @param {string} name
 * @param {App} app
 */
function cancelButton(route, name, app) {
  if (!app.admin || !/^\w+\/\w+$/.test(route)) return false;
  const cancel = () =>
    api(`v1/${route}`, { method: "DELETE" }).then(() => {
      button.parentElement?.querySelector(".chat-more")?.replaceChildren(badge("cancelled"));
      button.remove();
    }, (error) => app.toast(error.message));
  const button = iconButton("close", `Cancel ${name}`, cancel);
  return button;
}

/**
 * @param {Card} card
 * @param {App} app
 */
function task({ id, task, state, result }, app) {
  const outcome = text(result) &&
    h("details", {}, h("summary", {}, "Result"), h("p", "chat-lines", result));
  const cancel = state === "running" && cancelButton(`tasks/${text(id)}`, "the task", app);
  const card = plain("spark", text(task), [badge(state), outcome || "With the agent"], cancel);
  card.dataset.about = `task ${text(id) || text(task)}`;
  return card;
}

/**
 * @param {Card} card
 * @param {number} ageMs
 * @param {App} app
 */
function timer({ type, id, name, state, left_ms }, ageMs, app) {
  const key = Number.isFinite(id) ? id : text(name);
  const leftMs = Number.isFinite(left_ms) ? left_ms : 0;
  const dueAt = Date.now() - ageMs + leftMs;
  const digits = h("span", { class: "chat-digits", role: "timer", "aria-live": "off" });
  const due = new Date(dueAt).toLocaleString([], {
    ...leftMs > 12 * HOUR_MS && { month: "short", day: "numeric" },
    hour: "numeric",
    minute: "2-digit",
  });
  const runs = state === "running";
  const cancel = (runs || state === "paused") && cancelButton(`timers/${key}`, text(name), app);
  const more = runs ? `${type === "reminder" ? "at" : "ends"} ${due}` : badge(state);
  const card = plain("clock", capital(text(name)), [digits, more], cancel);
  card.dataset.about = `timer ${key}`;
  if (state === "paused") digits.append(clock(leftMs));
  const tick = () => {
    const left = dueAt - Date.now();
    if (left <= 0) {
      if (cancel) cancel.remove();
      return digits.parentElement?.replaceChildren(badge("ringing"));
    }
    digits.textContent = left < 24 * HOUR_MS ? clock(left) : "";
    setTimeout(() => card.isConnected && tick(), left % 1000 || 1000);
  };
  if (runs) tick();
  return card;
}
