// What is under way: approvals that wait, timers, reminders and delegated tasks.

import { drawArguments, visible } from "../chat/approval.js";
import { arrange } from "../core/arrange.js";
import { confirmDialog, h, holdButton, icon, iconButton, show } from "../core/dom.js";
import { clock, when } from "../core/when.js";
import { capital, title } from "../core/words.js";

/**
 * @typedef {Record<string, any>} Item
 * @typedef {{ element: HTMLElement, tick?: (item: Item, sinceMs: number) => void }} Row
 * @typedef {(path: string, options: import("../core/api.js").Options) => unknown} Send
 */

/** @type {Record<string, string>} */
const TONES = { done: "good", failed: "bad" };

/** Exactly as the server words it. @param {string} action */
export const question = (action) => `${capital(visible(action))}?`;

/** @param {string} action @param {(approved: boolean) => unknown} answer */
export function verdict(action, answer) {
  const hold = holdButton("Hold to approve", () => answer(true), question(action));
  hold.ariaLabel = `Hold to approve: ${action}`;
  const deny = h(
    "button",
    { "aria-label": `Deny: ${action}`, onclick: () => answer(false) },
    "Deny",
  );
  return h("div", "row end", deny, hold);
}

/** @type {Record<string, [heading: string, make: (item: Item, send: Send) => Row]>} */
const LISTS = {
  approvals: [
    "Waiting for you",
    ({ id, name, action, conversation_id, arguments: given }, send) => {
      const asker = conversation_id ? `Asked in ${conversation_id}` : "The background agent asks";
      const more = h("details", {}, h("summary", "small quiet", asker), drawArguments(name, given));
      const what = h("div", "home-ask", h("b", {}, question(action)), more);
      const buttons = verdict(
        action,
        (approved) => send("v1/approvals", { body: { id, approved } }),
      );
      return { element: h("li", "wrap end", what, buttons) };
    },
  ],
  timers: ["Timers and reminders", ({ id, name, type, repeats }, send) => {
    const [left, about] = [h("b", { class: "home-clock", role: "timer" }), h("small", "hint")];
    const cancel = iconButton("close", `Cancel ${name}`, async () => {
      const question = { title: `Delete ${name}?`, text: "It repeats. That ends too." };
      if (repeats && !await confirmDialog({ ...question, action: "Delete", danger: true })) return;
      send(`v1/timers/${id}`, { method: "DELETE" });
    });
    return {
      element: h("li", {}, icon("clock"), h("span", "grow", title(name), about), left, cancel),
      tick({ paused, left_ms }, sinceMs) {
        const ms = Math.max(0, left_ms - (paused ? 0 : sinceMs));
        const due = when(Date.now() + ms);
        show(left, !ms ? "Due" : ms < 86_399_000 ? clock(ms) : "");
        show(about, paused ? "Paused" : ms && (type === "reminder" || left.hidden) ? due : "");
      },
    };
  }],
  tasks: ["Delegated tasks", ({ id, task, state, text }, send) => {
    const [running, badge] = [state === "running", h("span", `badge ${TONES[state] ?? ""}`)];
    const cancel = iconButton(
      "close",
      `Cancel ${task}`,
      () => send(`v1/tasks/${id}`, { method: "DELETE" }),
    );
    const body = h("p", "home-text small quiet");
    const result = text &&
      h("details", "small", h("summary", {}, state === "done" ? "Result" : "Why"), body);
    return {
      element: h(
        "li",
        {},
        h("div", "grow", h("p", {}, task), badge, running ? body : result),
        running && cancel,
      ),
      tick({ text, elapsed_ms }, sinceMs) {
        show(badge, `${title(state)} · ${clock(elapsed_ms + (running ? sinceMs : 0))}`);
        show(body, text);
      },
    };
  }],
};

/** @param {Send} send */
export function agenda(send) {
  const element = h("div", { class: "home-agenda", hidden: true });
  /** @type {Map<string, { row: Row, item: Item }>} */
  let rows = new Map();
  let at = 0;
  const lists = Object.entries(LISTS).map(([kind, [heading, make]]) => {
    const list = h("ul", { class: "list", "aria-live": kind === "approvals" && "polite" || null });
    const card = h(
      "section",
      { class: `card home-${kind}`, "aria-label": heading },
      h("h2", {}, heading),
      list,
    );
    element.append(card);
    return { kind, make, list, card };
  });
  const more = h("a", { class: "small home-more", href: "#everyday" });
  element.querySelector(".home-timers")?.append(more);
  const tick = () => rows.forEach(({ row, item }) => row.tick?.(item, performance.now() - at));

  /** @param {Record<string, any>} update */
  function apply(update) {
    const before = rows;
    [rows, at] = [new Map(), performance.now()];
    for (const { kind, make, list, card } of lists) {
      card.hidden = !update[kind].length;
      arrange(
        list,
        update[kind].map((/** @type {Item} */ item) => {
          const key =
            `${kind} ${item.id} ${item.state} ${item.action} ${item.name} ${item.repeats}`;
          const row = before.get(key)?.row ?? make(item, send);
          rows.set(key, { row, item });
          return row.element;
        }),
      );
    }
    show(more, update.more_timers ? `and ${update.more_timers.toLocaleString()} more` : "");
    element.hidden = !rows.size;
    tick();
  }
  return { element, apply, tick };
}
