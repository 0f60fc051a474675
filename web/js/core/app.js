// What every view shares: the socket's events, the microphone, the loudspeaker and the state.

import { decode } from "../talk/pcm.js";
import { Ring } from "../talk/ring.js";
import { Speaker } from "../talk/speaker.js";
import { Voice } from "../talk/voice.js";
import { Connection } from "./connection.js";
import { find, h } from "./dom.js";
import { Preferences } from "./preferences.js";

/** @typedef {{ type: string } & Record<string, any>} ServerEvent See docs/realtime.md. */

const TOAST_MS = 5000;
const REPLAYED_TURNS = "200";
/** In any script, this fits the server's 64 KiB. */
const LONGEST_MESSAGE = 20_000;

export class App {
  admin = false;
  /** The paired name. Empty where no pairing is needed. */
  device = "";
  /** offline, muted, asleep, listening, thinking or speaking. */
  state = "offline";
  isReplying = false;
  ring = new Ring(() => this.changed());
  /** @type {ServerEvent | undefined} */
  profile;
  preferences = new Preferences();
  conversation = new URLSearchParams(location.search).get("conversation")?.trim() ||
    String(this.preferences.get("conversation") ?? newName());
  /** @type {Map<string, Set<(event: ServerEvent) => unknown>>} */
  #handlers = new Map();
  #activity = "listening";
  /** Typed while there was no connection. */
  #unsent = "";

  connection = new Connection({
    query: () => ({
      antiphon: "1",
      conversation: this.conversation,
      device: this.preferences.get("deviceName") || "This computer",
      replay: REPLAYED_TURNS,
    }),
    opened: () => this.#opened(),
    received: (event) => this.#receive(event),
    closed: () => this.#closed(),
    learned: (type, fields) => this.emit(type, fields),
  });
  speaker = new Speaker(this);
  voice = new Voice(this);

  get isOpen() {
    return this.connection.isOpen;
  }

  /**
   * Listens to a server event; to "*", which is all of them; or to the page's own "open", "close",
   * "state", "conversation" and "drop".
   * @param {string} type
   * @param {(event: ServerEvent) => unknown} handler
   * @returns {() => void} Stops listening.
   */
  on(type, handler) {
    const handlers = this.#handlers.get(type) ?? new Set();
    this.#handlers.set(type, handlers.add(handler));
    return () => void handlers.delete(handler);
  }

  /** @param {string} type */
  emit(type, fields = {}) {
    for (const handler of [...this.#handlers.get(type) ?? []]) {
      // A fault in one view must not silence the rest.
      try {
        handler({ type, ...fields });
      } catch (error) {
        reportError(error);
      }
    }
  }

  /** @param {string} type */
  send(type, fields = {}) {
    return this.connection.send({ type, ...fields });
  }

  /** @param {object} antiphon Keys of `session.antiphon`. */
  configure(antiphon, session = {}) {
    this.send("session.update", { session: { type: "realtime", antiphon, ...session } });
  }

  /**
   * A typed turn. It waits for a connection.
   * @param {string} typed
   * @returns {boolean} Whether it was taken.
   */
  say(typed) {
    const text = `${this.#unsent}\n${typed}`.trim();
    if (text.length > LONGEST_MESSAGE) {
      this.toast(`A message may have ${LONGEST_MESSAGE.toLocaleString()} characters. Shorten it.`);
      return false;
    }
    this.#unsent = this.isOpen ? "" : text;
    if (this.#unsent) this.toast("This will be sent as soon as Antiphon is back.");
    else if (text) {
      this.stopReply();
      const item = { type: "message", role: "user", content: [{ type: "input_text", text }] };
      this.send("conversation.item.create", { item });
      this.send("response.create");
    }
    return true;
  }

  get canStop() {
    return this.isReplying || this.ring.isPausing;
  }

  stopReply() {
    this.speaker.drop();
    if (this.canStop) this.send("response.cancel");
    this.ring.end();
  }

  /** Goes to Talk, in the named conversation or a new one. */
  openConversation(name = newName()) {
    const url = new URL(location.href);
    if (url.searchParams.has("conversation")) url.searchParams.set("conversation", name);
    history.replaceState(null, "", url);
    location.hash = "talk";
    if (name === this.conversation) return;
    this.conversation = name;
    this.#unsent = "";
    this.connection.restart();
    this.emit("conversation");
  }

  /** What is leaving the loudspeaker at this instant. */
  playback() {
    return this.speaker.position();
  }

  /** Sends nothing from the microphone until the returned function is called. */
  muteMicrophone() {
    return this.voice.mute();
  }

  openVoiceOptions() {
    import("../talk/options.js").then(({ open }) => open(this));
  }

  /** @param {string} text */
  toast(text) {
    const toast = h("p", {}, text);
    find("toasts", HTMLElement).replaceChildren(toast);
    setTimeout(() => toast.remove(), TOAST_MS + text.length * 30);
  }

  /**
   * Shows what the user has to do about `topic`, on every view. Giving no advice clears it.
   * @param {string} topic
   * @param {(Node | string)[]} advice
   */
  problem(topic, ...advice) {
    this.emit("problem", { topic, advice });
  }

  /** Works out `state`, and tells everyone. */
  changed() {
    const waits = this.#activity === "listening" || this.#activity === "asleep";
    const heard = this.voice.isHeld ? "listening" : this.#activity;
    this.state = !this.isOpen ? "offline" : waits && !this.voice.isSending ? "muted" : heard;
    this.emit("state", { state: this.state });
  }

  #opened() {
    this.preferences.set("conversation", this.conversation);
    // A page that may make no sound is shown only what its own conversation asked for.
    this.configure({ controls_playback: isSecureContext, announcements: isSecureContext || null });
    this.voice.rejoin();
    this.emit("open");
    this.say("");
  }

  #closed() {
    this.#activity = "listening";
    this.isReplying = false;
    this.speaker.drop();
    this.emit("close");
    this.changed();
  }

  /** @param {ServerEvent} event */
  #receive(event) {
    const { type } = event;
    this.ring.note(event);
    if (type === "response.output_audio.delta") {
      this.speaker.play(event.item_id, decode(event.delta));
    } else if (type === "antiphon.playback.paused") this.speaker.pause();
    else if (type === "antiphon.playback.resumed") this.speaker.resume();
    else if (type === "input_audio_buffer.speech_started") this.speaker.drop();
    else if (type === "antiphon.profile") this.profile = event;
    else if (type === "antiphon.state") {
      this.#activity = event.state;
      this.changed();
    } else if (type === "response.created" || type === "response.done") {
      this.isReplying = type === "response.created";
      if (!this.isReplying) this.speaker.end(event.response.status === "cancelled");
      this.changed();
    }
    this.emit(type, event);
    this.emit("*", event);
  }
}

/** Short enough to type on another device, and too long to guess. */
function newName() {
  const letters = [...crypto.getRandomValues(new Uint8Array(12))]
    .map((byte) => "abcdefghjkmnpqrstuvwxyz23456789"[byte % 31]);
  return `talk${letters.join("").replace(/.{4}/g, "-$&")}`;
}
