// The Realtime socket. It waits for the system to be ready, and reconnects to one conversation.

/**
 * The fields that this page reads. Each event has only those that docs/realtime.md gives it.
 * @typedef {object} ServerEvent
 * @property {string} type
 * @property {string} item_id
 * @property {string} response_id
 * @property {string} delta
 * @property {string} transcript
 * @property {string} text
 * @property {string} reason
 * @property {string} state
 * @property {string} message
 * @property {string} trace_id
 * @property {string} call_id
 * @property {string} name
 * @property {string} action
 * @property {string} status
 * @property {unknown} arguments
 * @property {{ type: string, links?: { title?: string, url: string }[] } | null} card
 * @property {import("./ledger.js").Ledger} ledger
 * @property {{ code?: string, message: string }} error
 * @property {{ id: string, role?: string, content?: { text?: string }[] }} item
 * @property {{ id: string, status: string, status_details?: { error?: { message?: string } } }} response
 */

/**
 * @typedef {object} Listener
 * @property {() => Promise<void>} admitted Resolves once this browser may connect.
 * @property {() => void} opened
 * @property {(event: ServerEvent) => void} received
 * @property {(problem: string) => void} unavailable
 */

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const ANSWER_LIMIT_MS = 10_000;
/** About 15 seconds of microphone. A socket this far behind is dead. */
const BACKLOG_LIMIT_BYTES = 2_000_000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * Does nothing while there is no connection: stale speech should not be answered later.
   * @param {string} type
   * @param {object} fields
   */
  send(type, fields = {}) {
    if (!this.#socket || !this.isOpen) return;
    if (this.#socket.bufferedAmount > BACKLOG_LIMIT_BYTES) this.#socket.close();
    else this.#socket.send(JSON.stringify({ type, ...fields }));
  }

  async keepOpen() {
    const name = new URLSearchParams(location.search).get("conversation")?.trim() || randomName();
    if (!/^[\w-]{1,64}$/.test(name)) {
      this.#listener.unavailable(
        "A conversation's name is up to 64 letters, digits, - and _. Correct it in the address bar.",
      );
      return;
    }
    for (let wait = FIRST_RETRY_MS;; wait = Math.min(wait * 2, SLOWEST_RETRY_MS)) {
      await this.#listener.admitted();
      const began = performance.now();
      this.#listener.unavailable(await whyNotReady() ?? await this.#converse(name));
      if (performance.now() - began > SLOWEST_RETRY_MS) wait = FIRST_RETRY_MS;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  /**
   * @param {string} conversation
   * @returns {Promise<string>} Why the socket closed.
   */
  #converse(conversation) {
    const url = new URL("v1/realtime", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    url.search = new URLSearchParams({ antiphon: "1", conversation }).toString();
    const socket = this.#socket = new WebSocket(url);
    const deadline = setTimeout(() => socket.close(), ANSWER_LIMIT_MS);
    let problem = "Antiphon is running but refused the connection. It may be at capacity, or not " +
      "know this address: use the one that “antiphon up” printed. This page keeps trying.";
    socket.onopen = () => {
      clearTimeout(deadline);
      problem = "The connection was lost. Reconnecting to the same conversation…";
      this.#listener.opened();
    };
    socket.onmessage = ({ data }) => this.#listener.received(JSON.parse(data));
    return new Promise((resolve) => socket.onclose = () => resolve(problem));
  }
}

/** @returns {Promise<string | undefined>} */
async function whyNotReady() {
  try {
    const signal = AbortSignal.timeout(ANSWER_LIMIT_MS);
    const { ready, waiting_for } = await (await fetch("readyz", { cache: "no-store", signal }))
      .json();
    if (ready) return undefined;
    return `Antiphon is waiting for ${waiting_for.join(", ")}. This page will connect by itself; ` +
      "if that takes long, look at the terminal where Antiphon runs.";
  } catch {
    return "Antiphon is not answering. Start it with “antiphon up”, and this page will reconnect.";
  }
}

function randomName() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(12))];
  return `cockpit-${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
