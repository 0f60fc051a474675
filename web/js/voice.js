// When the microphone is open, and when what it hears is sent: always, or only while held.

/** @import { Connection } from "./connection.js" */
/** @import { Microphone } from "./microphone.js" */
import { openMicrophone } from "./microphone.js";
import { encode } from "./pcm.js";

/** The last word is still on its way through the device when the button comes up. */
const RELEASE_DELAY_MS = 120;
/** The device stays open after push-to-talk, so that the next press loses no syllable. */
const LINGER_MS = 30_000;

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(level: number) => void} level In dBFS.
 * @property {(problem: string) => void} problem Empty when there no longer is one.
 */

export class Voice {
  handsFree = false;
  /** @type {Microphone | undefined} */
  #microphone;
  #opening = false;
  #held = false;
  /** Whether the server has been told that the button is down. */
  #holding = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #releaseTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #closeTimer;
  #connection;
  #listener;

  /**
   * @param {Connection} connection
   * @param {Listener} listener
   */
  constructor(connection, listener) {
    this.#connection = connection;
    this.#listener = listener;
  }

  get isSending() {
    return this.#microphone !== undefined && (this.handsFree || this.#holding);
  }

  toggleHandsFree() {
    this.handsFree = !this.handsFree;
    if (!this.handsFree && !this.#held) this.#close();
    this.#reconcile();
  }

  /** @param {boolean} held */
  hold(held) {
    clearTimeout(this.#releaseTimer);
    const apply = () => {
      this.#held = held;
      this.#reconcile();
    };
    if (held) apply();
    else this.#releaseTimer = setTimeout(apply, RELEASE_DELAY_MS);
  }

  /** Tells a new connection what the last one knew. */
  rejoin() {
    this.#holding = false;
    this.#describe();
    this.#reconcile();
  }

  #reconcile() {
    clearTimeout(this.#closeTimer);
    if (this.handsFree || this.#held) this.#open();
    else this.#closeTimer = setTimeout(() => this.#close(), LINGER_MS);

    const held = this.#held && this.#microphone !== undefined;
    if (held !== this.#holding) this.#connection.send("antiphon.push_to_talk", { held });
    this.#holding = held;
    this.#listener.changed();
  }

  async #open() {
    if (this.#microphone || this.#opening) return;
    this.#opening = true;
    try {
      this.#microphone = await openMicrophone(
        (frame) => this.#hear(frame),
        () => this.#fail("The microphone was disconnected. Check it, and start again."),
      );
      this.#listener.problem("");
      this.#describe();
      this.#reconcile();
    } catch (error) {
      this.#fail(/** @type {Error} */ (error).message);
    } finally {
      this.#opening = false;
    }
  }

  #describe() {
    if (!this.#microphone) return;
    const audio = { input: { format: { type: "audio/pcm", rate: this.#microphone.rate } } };
    const antiphon = { cancels_echo: this.#microphone.cancelsEcho, controls_playback: true };
    this.#connection.send("session.update", { session: { type: "realtime", audio, antiphon } });
  }

  /** @param {{ samples: Int16Array, level: number }} frame */
  #hear({ samples, level }) {
    if (!this.isSending) return;
    this.#listener.level(level);
    this.#connection.send("input_audio_buffer.append", { audio: encode(samples) });
  }

  /** @param {string} problem */
  #fail(problem) {
    this.handsFree = this.#held = false;
    this.#close();
    this.#listener.problem(problem);
    this.#reconcile();
  }

  #close() {
    this.#microphone?.close();
    this.#microphone = undefined;
  }
}
