// When the microphone is open, and when what it hears is sent: always, or only while held.

/** @import { App } from "../core/app.js" */
/** @import { Microphone } from "./microphone.js" */
import { openMicrophone } from "./microphone.js";
import { encode } from "./pcm.js";

/** The last word is still on its way through the device when the button comes up. */
const RELEASE_DELAY_MS = 120;
/** The device stays open after push-to-talk, so that the next press loses no syllable. */
const LINGER_MS = 30_000;
const QUIETEST_DB = -60;
const LEVEL_FALL = 0.03;

export class Voice {
  handsFree = false;
  /** Whether the server has been told that the button is down. */
  isHeld = false;
  /** From 0 to 1. */
  level = 0;
  /** @type {Microphone | undefined} */
  #microphone;
  #opening = false;
  #pressed = false;
  #mutes = new Set();
  #releaseTimer = 0;
  #closeTimer = 0;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  #screenLock;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.preferences.watch("microphone", () => {
      this.#close();
      this.#reconcile();
    });
    // A screen lock suspends the audio, and releases the hold on the screen.
    document.addEventListener("visibilitychange", () => {
      this.#keepScreenOn(false);
      this.#microphone?.resume();
      if (this.handsFree) this.#reconcile();
    });
  }

  get isSending() {
    return Boolean(this.#microphone) && this.#mutes.size === 0 && (this.handsFree || this.isHeld);
  }

  /** @param {boolean} on */
  listen(on) {
    this.handsFree = on;
    if (!on && !this.#pressed) this.#close();
    this.#reconcile();
  }

  /** @param {boolean} pressed */
  hold(pressed) {
    clearTimeout(this.#releaseTimer);
    const apply = () => {
      this.#pressed = pressed;
      this.#reconcile();
    };
    if (pressed) apply();
    else this.#releaseTimer = setTimeout(apply, RELEASE_DELAY_MS);
  }

  mute() {
    const undo = () => {
      this.#mutes.delete(undo);
      this.#reconcile();
    };
    this.#mutes.add(undo);
    this.#reconcile();
    return undo;
  }

  /** Tells a new connection what the last one knew. */
  rejoin() {
    this.isHeld = false;
    this.#describe();
    this.#reconcile();
  }

  #reconcile() {
    clearTimeout(this.#closeTimer);
    if (this.handsFree || this.#pressed) this.#open();
    else this.#closeTimer = setTimeout(() => this.#close(), LINGER_MS);

    const held = this.#pressed && this.#microphone !== undefined;
    if (held !== this.isHeld) this.#app.send("antiphon.push_to_talk", { held });
    this.isHeld = held;
    if (!this.isSending) this.level = 0;
    this.#keepScreenOn(this.handsFree && !document.hidden);
    this.#app.changed();
  }

  /** @param {boolean} on */
  #keepScreenOn(on) {
    // A battery saver may refuse.
    if (on) this.#screenLock ??= navigator.wakeLock?.request("screen").catch(() => {});
    else {
      this.#screenLock?.then((lock) => lock?.release());
      this.#screenLock = undefined;
    }
  }

  async #open() {
    if (this.#microphone || this.#opening) return;
    this.#opening = true;
    const wasHandsFree = this.handsFree;
    try {
      this.#microphone = await openMicrophone(
        this.#app.preferences.get("microphone", ""),
        (frame) => this.#hear(frame),
        () => this.#reopen(),
      );
      this.#app.problem("microphone");
      this.#describe();
      // It may have been turned off while the browser was asking.
      if (wasHandsFree && !this.handsFree && !this.#pressed) this.#close();
    } catch (error) {
      this.handsFree = this.#pressed = false;
      this.#app.problem("microphone", /** @type {Error} */ (error).message);
    }
    this.#opening = false;
    this.#reconcile();
  }

  /** A headset was unplugged, or a phone took the device back. Another may serve. */
  #reopen() {
    this.#close();
    if (document.hidden) this.#app.changed();
    else this.#reconcile();
  }

  #describe() {
    if (!this.#microphone) return;
    const audio = { input: { format: { type: "audio/pcm", rate: this.#microphone.rate } } };
    this.#app.configure({ cancels_echo: this.#microphone.cancelsEcho }, { audio });
  }

  /** @param {{ samples: Int16Array, level: number }} frame The level is in dBFS. */
  #hear({ samples, level }) {
    if (!this.isSending) return;
    this.#app.send("input_audio_buffer.append", { audio: encode(samples) });
    this.level = Math.max(0, 1 - level / QUIETEST_DB, this.level - LEVEL_FALL);
  }

  #close() {
    this.#microphone?.close();
    this.#microphone = undefined;
  }
}
