// The conversation, as the socket's events tell it.

/** @import { App, ServerEvent } from "../core/app.js" */
import { sentence } from "../core/api.js";
import { h, icon } from "../core/dom.js";
import { capital } from "../core/words.js";
import { askApproval } from "./approval.js";
import { picture } from "./cards.js";
import { keepPace } from "./pace.js";
import { Scroller } from "./scroller.js";
import { sentPictures } from "./pictures.js";
/** @import { Step } from "./turn.js" */
import { dropOutdatedCards, Turn } from "./turn.js";

/** Older rows leave the page, but not from under someone who is reading them. */
const ROWS_KEPT = 300;
const ROWS_KEPT_WHILE_READING = 2400;
/** Each works with the embedded model and no configuration. */
const THINGS_TO_TRY = [
  ["clock", "Set a tea timer for three minutes"],
  ["info", "What's the date?"],
  ["edit", "Take a note: water the plants"],
  ["spark", "Tell me a short story"],
];

/**
 * @param {HTMLElement} root
 * @param {App} app
 */
export function mount(root, app) {
  const log = new Log(app);
  root.append(log.scroller.pane, log.scroller.button);
  keepPace(app, (id) => log.turns.get(id));
  app.on("conversation", () => log.clear());
  app.on("close", () => log.abandon());
  return app.on("*", (event) => log.receive(event));
}

class Log {
  /** In the order of their rows. @type {Map<string, Turn>} */
  turns = new Map();
  /** @type {Map<string, Step>} */
  #steps = new Map();
  #list = h("div", { class: "chat-list", role: "log", "aria-label": "Conversation" });
  #earlier = h("p", { class: "chat-earlier hint", hidden: true });
  /** The newest item that is another device's. */
  #elsewhere = { item_id: "", device: "" };
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const column = h("div", "chat-column", this.#earlier, this.#list, welcome(app));
    this.scroller = new Scroller(column);
  }

  clear() {
    this.turns.clear();
    this.#steps.clear();
    this.#list.replaceChildren();
    this.#earlier.hidden = true;
  }

  /** Ends the rows that a lost connection has left open, until a replay says more. */
  abandon() {
    for (const [id, turn] of this.turns) {
      if (turn.isOpen && turn.isBlank) this.#remove(id);
      else if (turn.isOpen) turn.end("lost", "The connection was lost here");
    }
  }

  /** @param {ServerEvent} event */
  receive(event) {
    const { item_id: id, item } = event;
    const known = this.turns.get(id);
    const step = this.#steps.get(event.call_id);
    switch (event.type) {
      case "antiphon.replay":
        return this.#replay(event);
      case "antiphon.elsewhere":
        this.#elsewhere = { item_id: id, device: event.device ?? "another device" };
        return known?.place(this.#elsewhere.device);
      case "input_audio_buffer.speech_started":
        return this.#turn("user", id);
      case "antiphon.transcript.partial":
        if (known?.isOpen !== false) this.#turn("user", id).words.textContent = event.transcript;
        return;
      case "antiphon.utterance.discarded":
        if (!event.transcript) return this.#remove(id);
        this.#turn("user", id).row.classList.add("chat-discarded");
        this.#turn("user", id).words.textContent = event.transcript;
        return this.#turn("user", id).end("discarded", `Not answered: ${event.reason}`);
      case "conversation.item.added":
        return item.role && item.role !== "system" && this.#add(item);
      case "conversation.item.deleted":
        return this.#remove(id);
      case "response.output_audio_transcript.delta":
      case "response.output_text.delta":
        // Words that the voice has not reached are in an element of their own.
        return (known?.words.lastElementChild ?? known?.words)?.append(event.delta);
      case "response.output_audio_transcript.done":
      case "response.output_text.done":
        return known?.keep(event.transcript ?? event.text);
      case "response.done":
        return this.#endReply(event.response);
      case "antiphon.ledger":
        return known?.time(event);
      case "antiphon.cost":
        return known?.charge(event.cost);
      case "antiphon.card":
        return this.#show(known, event.card);
      case "antiphon.tool.started":
        return this.#begin(event);
      case "antiphon.approval.needed":
        return this.#ask(step ?? this.#begin(event), event);
      case "antiphon.approval.settled":
        return step?.mark(event.approved ? "approved" : "refused");
      case "antiphon.tool.result":
        step?.mark(event.status, event.content);
        return this.#show(step?.turn, event.card);
      case "antiphon.notice":
        return this.#notice(event.event_id, event.message, "note");
      case "error":
        // A reply may end by itself just as the user stops it.
        if (event.error.code === "response_cancel_not_active") return;
        return this.#notice(event.event_id, event.error.message, "problem");
    }
  }

  /** @param {ServerEvent} replay */
  #replay({ items, more, device }) {
    const { pane, isFollowing } = this.scroller;
    const edge = pane.getBoundingClientRect().top;
    const top = (/** @type {Turn} */ turn) => turn.row.getBoundingClientRect().top - edge;
    const read = isFollowing ? undefined : [...this.turns].find(([, turn]) => top(turn) >= 0);
    const offset = read ? top(read[1]) : 0;

    // A screen reader should not say it all again.
    this.#list.ariaLive = "off";
    setTimeout(() => this.#list.ariaLive = "polite", 500);
    this.clear();
    for (const item of items) {
      const blank = !item.text && !item.tool_calls.length && item.status === "interrupted";
      if (item.role === "system" || blank) continue;
      const steps = this.#turn(item.role, item.id).restore(item, device);
      for (const [id, step] of steps) this.#steps.set(id, step);
    }
    dropOutdatedCards(this.#list);
    if (more) this.#pointToEarlier();
    const again = read && this.turns.get(read[0]);
    if (again) pane.scrollTop += top(again) - offset;
    else this.scroller.follow();
  }

  /** @param {Record<string, any>} item */
  #add({ id, role, status, content }) {
    const turn = this.#turn(role, id);
    if (status === "in_progress") return;
    /** @type {{ text?: string, transcript?: string }[]} */
    const parts = content;
    turn.words.textContent = parts.map((part) => part.text ?? part.transcript ?? "").join("");
    turn.extras.append(...(sentPictures.get(id) ?? []).map((url) => picture(url, "Your picture")));
    sentPictures.delete(id);
    turn.end("completed");
    if (turn.isBlank) this.#remove(id);
    else if (this.#elsewhere.item_id !== id) this.scroller.follow();
  }

  /** @param {Record<string, any>} response */
  #endReply({ status, status_details, output: [{ id }] }) {
    const turn = this.turns.get(id);
    if (turn?.isBlank && status !== "failed") return this.#remove(id);
    const why = status_details?.error?.message;
    turn?.end(status, why ? sentence(why) : status === "incomplete" ? "Cut short" : "");
  }

  /** @param {ServerEvent} call */
  #begin(call) {
    const isKnown = this.turns.has(call.item_id);
    const turn = this.#turn("assistant", call.item_id);
    // Its reply began before this device joined.
    if (!isKnown) turn.end("completed");
    const step = turn.begin(call);
    this.#steps.set(call.call_id, step);
    return step;
  }

  /**
   * @param {Step} step
   * @param {ServerEvent} needed
   */
  #ask(step, { call_id: id, name, action, arguments: given }) {
    step.mark("waiting");
    step.approval = askApproval({ id, name, action, arguments: given }, this.#app);
    step.turn.extras.append(step.approval);
    this.scroller.follow();
  }

  /**
   * @param {Turn | undefined} turn
   * @param {Record<string, any> | null} card
   */
  #show(turn, card) {
    turn?.show(card);
    if (card) dropOutdatedCards(this.#list);
  }

  /**
   * @param {string} id
   * @param {string} message
   * @param {string} kind
   */
  #notice(id, message, kind) {
    const text = capital(sentence(message));
    if (this.#list.lastElementChild?.textContent === text) return;
    this.#turn("assistant", id).row.replaceChildren(h("p", kind, text));
    this.turns.get(id)?.end("completed");
  }

  /**
   * @param {string} role
   * @param {string} id
   */
  #turn(role, id) {
    const known = this.turns.get(id);
    if (known) return known;
    const turn = new Turn(role, this.#app);
    if (this.#elsewhere.item_id === id) turn.place(this.#elsewhere.device);
    this.turns.set(id, turn);
    this.#list.append(turn.row);
    const most = this.scroller.isFollowing ? ROWS_KEPT : ROWS_KEPT_WHILE_READING;
    for (const oldest of this.turns.keys()) {
      if (this.turns.size <= most) break;
      this.#remove(oldest);
      if (this.#earlier.hidden) this.#pointToEarlier();
    }
    return turn;
  }

  /** @param {string} id */
  #remove(id) {
    const turn = this.turns.get(id);
    turn?.row.remove();
    this.turns.delete(id);
    for (const [callId, step] of this.#steps) if (step.turn === turn) this.#steps.delete(callId);
  }

  #pointToEarlier() {
    const href = `#library/conversation/${this.#app.conversation}`;
    const library = this.#app.admin ? h("a", { href }, "the Library") : "an admin's Library";
    this.#earlier.replaceChildren("Earlier turns are in ", library, ".");
    this.#earlier.hidden = false;
  }
}

/** @param {App} app */
function welcome(app) {
  const things = THINGS_TO_TRY.map(([sign, words]) =>
    h("button", { type: "button", onclick: () => app.say(words) }, icon(sign), words)
  );
  return h("section", "chat-welcome", h("h2", {}, "Try saying"), h("div", "grid", things));
}
