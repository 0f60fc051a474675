/** @import { Command } from "../worklets/playback.js" */

const REPLY_RATE = 24_000;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Promise<MessagePort> | undefined} */
  #port;
  #item = "";
  #droppedItem = "";
  #played;

  /** @param {(item: string, playedMs: number) => void} played */
  constructor(played) {
    this.#played = played;
  }

  /** Browsers allow sound only after a click or a key, so call this from one. */
  async wake() {
    this.#context ??= new AudioContext({ sampleRate: REPLY_RATE });
    this.#context.resume();
    this.#port ??= this.#start(this.#context).catch((error) => {
      this.#port = undefined;
      throw error;
    });
    await this.#port;
  }

  /**
   * @param {string} item
   * @param {Int16Array} samples
   */
  play(item, samples) {
    this.#item = item;
    if (item !== this.#droppedItem) this.#tell({ type: "push", item, samples });
  }

  pause() {
    this.#tell({ type: "pause" });
  }

  resume() {
    this.#tell({ type: "resume" });
  }

  /** Also refuses the part of this reply that is still on its way. */
  drop() {
    this.#droppedItem = this.#item;
    this.#tell({ type: "drop" });
  }

  /** @param {Command} command */
  #tell(command) {
    this.#port?.then((port) => port.postMessage(command));
  }

  /** @param {AudioContext} context */
  async #start(context) {
    await context.audioWorklet.addModule(new URL("../worklets/playback.js", import.meta.url));
    const playback = new AudioWorkletNode(context, "playback", {
      numberOfInputs: 0,
      outputChannelCount: [1],
    });
    playback.connect(context.destination);
    playback.port.onmessage = ({ data }) => {
      // What the worklet has handed over leaves the loudspeaker this much later.
      const latency = context.baseLatency + (context.outputLatency ?? 0);
      setTimeout(() => this.#played(data.item, Math.ceil(data.playedMs)), latency * 1000);
    };
    return playback.port;
  }
}
