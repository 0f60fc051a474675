// Plays replies, and knows which instant of one is leaving the loudspeaker.

/** @import { Command } from "../../worklets/playback.js" */
/** @import { App } from "../core/app.js" */
import { allowSound } from "./audio-session.js";

/** @typedef {{ item: string, playedMs: number, time: number, playing: boolean }} Mark */

/** At ten a second, more than a Bluetooth loudspeaker's delay. */
const MARKS_KEPT = 32;

export class Speaker {
  /** @type {AudioContext & { setSinkId?: (id: string) => Promise<void> } | undefined} */
  #context;
  /** @type {Promise<MessagePort | void> | undefined} */
  #port;
  /** @type {AnalyserNode | undefined} */
  #analyser;
  #wave = new Float32Array(1024);
  /** What the worklet had played by each `time` on the context's clock. @type {Mark[]} */
  #marks = [];
  #latency = 0;
  #item = "";
  #droppedItem = "";
  #isBlocked = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.preferences.watch("speaker", () => this.#route());
    document.addEventListener("visibilitychange", () => this.#context && this.wake());
  }

  /** Browsers allow sound only after a click or a key, so call this from one. */
  wake() {
    if (!isSecureContext) return;
    allowSound();
    // Firefox cancels the echo only of sound that is played at the device's own rate.
    this.#context ??= new AudioContext();
    this.#context.resume().then(() => this.#setBlocked(false));
    this.#port ??= this.#start(this.#context).catch(({ message }) => {
      this.#port = undefined;
      this.#app.toast(`Sound could not start (${message}). Reload and try again.`);
    });
  }

  /**
   * @param {string} item
   * @param {Int16Array} samples
   */
  play(item, samples) {
    // An installed page may make sound untouched, as a timer needs.
    if (item !== this.#item && this.#context?.state !== "running") this.wake();
    this.#item = item;
    if (item !== this.#droppedItem) this.#tell({ type: "push", item, samples });
  }

  pause() {
    this.#tell({ type: "pause" });
  }

  resume() {
    this.#tell({ type: "resume" });
  }

  /** The server has finished a reply. @param {boolean} wasCancelled */
  end(wasCancelled) {
    // What the browser would not play must not burst out at the next click.
    const isBlocked = this.#context !== undefined && this.#context.state !== "running";
    if (isBlocked) this.#setBlocked(true);
    if (wasCancelled || isBlocked) this.drop();
    else this.resume();
  }

  /** Also refuses the part of this reply that is still on its way. */
  drop() {
    this.#droppedItem = this.#item;
    this.#tell({ type: "drop" });
    this.#app.emit("drop");
  }

  /** Null while nothing is audible. */
  position() {
    const now = this.#heardTime();
    const mark = this.#marks.findLast(({ time }) => time <= now);
    if (!mark?.playing) return null;
    return { itemId: mark.item, playedMs: mark.playedMs + (now - mark.time) * 1000 };
  }

  /** From 0 to 1. */
  level() {
    this.#analyser?.getFloatTimeDomainData(this.#wave);
    return Math.min(1, 4 * Math.hypot(...this.#wave) / Math.sqrt(this.#wave.length));
  }

  /** Announcements go elsewhere, or wait, while the browser plays nothing. @param {boolean} is */
  #setBlocked(is) {
    if (is || this.#isBlocked) this.#app.configure({ announcements: !is });
    this.#isBlocked = is;
    this.#app.problem("silent", ...is ? ["The browser is holding back sound. Tap anywhere."] : []);
  }

  /** The time, on the context's clock, of the sound that is leaving the device. */
  #heardTime() {
    const context = this.#context;
    if (context?.state !== "running") return -1;
    return context.currentTime - this.#latency;
  }

  /** @param {Command} command */
  #tell(command) {
    this.#port?.then((port) => port?.postMessage(command));
  }

  #route() {
    const context = this.#context;
    // The chosen device may be unplugged.
    context?.setSinkId?.(this.#app.preferences.get("speaker", ""))
      .catch(() => context.setSinkId?.(""));
  }

  /** @param {AudioContext} context */
  async #start(context) {
    await context.audioWorklet.addModule(new URL("../../worklets/playback.js", import.meta.url));
    const playback = new AudioWorkletNode(context, "playback", {
      numberOfInputs: 0,
      outputChannelCount: [1],
    });
    playback.connect(context.destination);
    playback.connect(this.#analyser = new AnalyserNode(context, { fftSize: this.#wave.length }));
    if (this.#app.preferences.get("speaker")) this.#route();
    playback.port.onmessage = (/** @type {MessageEvent<Mark>} */ { data }) => {
      // Only as sound starts: Firefox can freeze if it is asked while a microphone opens.
      if (data.playing && !this.#marks.at(-1)?.playing) {
        this.#latency = context.baseLatency + (context.outputLatency ?? 0);
      }
      this.#marks = [...this.#marks.slice(1 - MARKS_KEPT), data];
      const report = { item_id: data.item, played_ms: Math.ceil(data.playedMs) };
      const delayMs = Math.min(1000, (data.time - this.#heardTime()) * 1000);
      if (data.playedMs > 0) setTimeout(() => this.#app.send("antiphon.playback", report), delayMs);
    };
    return playback.port;
  }
}
