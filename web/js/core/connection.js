// The Realtime socket. It waits for the system to be ready, and reconnects for ever.

/** @import { ServerEvent } from "./app.js" */
import { h } from "./dom.js";

/**
 * @typedef {object} Listener
 * @property {() => Record<string, string>} query
 * @property {() => void} opened
 * @property {(event: ServerEvent) => void} received
 * @property {() => void} closed
 * @property {(type: "problem" | "version", fields: object) => void} learned
 */

export const CONVERSATION_NAME = "[\\w\\-]{1,64}";
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const ANSWER_LIMIT_MS = 10_000;
const PROBE_LIMIT_MS = 4000;
/** A page cannot see pings, so it asks a socket that has been this quiet for a sign of life. */
const QUIET_MS = 20_000;
/** About 15 seconds of microphone. A socket that is this far behind, and not draining, is dead. */
const BACKLOG_LIMIT_BYTES = 2_000_000;
const LOST = "The connection was lost. Reconnecting to the same conversation…";
const REFUSED = "Antiphon is running but refused the connection. It may be at capacity, or not " +
  "know this address: use the one that “antiphon up” printed. This page keeps trying.";
/** @type {Record<string, string>} */
const PARTS = {
  capture: "hearing",
  asr: "speech recognition",
  llm: "the language model",
  tts: "the voice",
  orchestrator: "the conversation service",
  nats: "its message bus",
};

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #listener;
  /** Gives up on the socket, or cuts short the wait for the next. */
  #moveOn = (_why = "") => {};
  #probe = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A socket that slept through a screen lock can look open for minutes after it has died.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    ononline = onoffline = () => this.#check();
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * Does nothing while there is no connection: stale speech should not be answered later.
   * @param {ServerEvent} event
   */
  send(event) {
    if (!this.#socket || !this.isOpen) return false;
    if (event.audio && this.#socket.bufferedAmount > BACKLOG_LIMIT_BYTES) this.#moveOn(LOST);
    else this.#socket.send(JSON.stringify(event));
    return this.isOpen;
  }

  restart() {
    this.#moveOn();
  }

  /** @param {() => Promise<void>} admitted Resolves once this browser may connect. */
  async keepOpen(admitted) {
    for (let wait = FIRST_RETRY_MS;; wait = Math.min(wait * 2, SLOWEST_RETRY_MS)) {
      await admitted();
      const began = performance.now();
      const advice = await this.#whyNotReady() ?? [await this.#converse()];
      this.#advise(advice);
      if (!advice[0] || performance.now() - began > SLOWEST_RETRY_MS) wait = FIRST_RETRY_MS;
      await new Promise((resolve) => {
        this.#moveOn = resolve;
        setTimeout(resolve, advice[0] ? wait : 0);
      });
    }
  }

  /** @param {(Node | string)[]} advice */
  #advise(advice) {
    this.#listener.learned("problem", { topic: "connection", advice });
  }

  #check(limitMs = PROBE_LIMIT_MS) {
    if (!this.#socket) return this.#moveOn();
    if (!this.send({ type: "session.update", session: { type: "realtime" } })) return;
    clearTimeout(this.#probe);
    this.#probe = setTimeout(() => this.#moveOn(LOST), limitMs);
  }

  /** @returns {Promise<string>} Why the socket closed. Empty if the page closed it. */
  #converse() {
    const query = this.#listener.query();
    if (!new RegExp(`^${CONVERSATION_NAME}$`).test(query.conversation)) {
      return Promise.resolve(
        "A conversation's name is up to 64 letters, digits, - and _. Correct it in the address " +
          "bar, or start a new conversation.",
      );
    }
    const url = new URL(`v1/realtime?${new URLSearchParams(query)}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = this.#socket = new WebSocket(url);
    return new Promise((resolve) => {
      // A dead socket may take a minute to say that it has closed.
      const leave = this.#moveOn = (why = "") => {
        clearTimeout(this.#probe);
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
        this.#socket = undefined;
        this.#listener.closed();
        resolve(why);
      };
      this.#probe = setTimeout(() => leave(REFUSED), ANSWER_LIMIT_MS);
      socket.onclose = () => leave(REFUSED);
      socket.onopen = () => {
        socket.onclose = () => leave(LOST);
        this.#advise([]);
        this.#listener.opened();
      };
      socket.onmessage = ({ data }) => {
        clearTimeout(this.#probe);
        this.#probe = setTimeout(() => this.#check(ANSWER_LIMIT_MS), QUIET_MS);
        this.#listener.received(JSON.parse(data));
      };
    });
  }

  /** @returns {Promise<(Node | string)[] | undefined>} */
  async #whyNotReady() {
    try {
      const answer = await fetch("readyz", { signal: AbortSignal.timeout(ANSWER_LIMIT_MS) });
      const { ready, waiting_for, downloads = [], cockpit } = await answer.json();
      this.#listener.learned("version", { version: cockpit });
      return ready ? undefined : waiting(waiting_for, downloads);
    } catch {
      if (!navigator.onLine) return ["This device is offline. Check its Wi-Fi or mobile data."];
      return [
        "Antiphon is not answering. Check that its computer is on, and that “antiphon up” is " +
        "running: its first start downloads models. This page will reconnect.",
      ];
    }
  }
}

/**
 * @param {string[]} services
 * @param {{ service: string, done_bytes: number, size_bytes: number }[]} downloads
 */
function waiting(services, downloads) {
  const parts = new Intl.ListFormat("en").format(services.map((name) => PARTS[name] ?? name));
  const bars = downloads.map(({ service, done_bytes: value, size_bytes: max }) => {
    const amount = `${Math.round(value / 1e6)} of ${Math.round(max / 1e6)} MB`;
    const text = `Downloading ${PARTS[service] ?? service}: ${amount}`;
    // An alert would be read out again at each step.
    return h("label", { "aria-live": "off" }, text, h("progress", { value, max }));
  });
  const next = bars.length > 0
    ? "Models are downloaded only once. Leave this page open, and it will connect."
    : "This page will connect by itself; if that takes long, look at the terminal where it runs.";
  return [`Antiphon is waiting for ${parts}. ${next}`, ...bars];
}
