/// <reference path="./scope.d.ts" />
// Plays queued replies, and counts the samples of each that it has really handed to the device.

/**
 * @typedef {{ type: "push", item: string, samples: Int16Array }
 *   | { type: "pause" | "resume" | "drop" }} Command
 */

const REPORT_INTERVAL = sampleRate / 10;
/** Stopping and going on take 5 ms, so that neither clicks. */
const FADE_STEP = 200 / sampleRate;

class Playback extends AudioWorkletProcessor {
  /** @type {{ item: string, samples: Int16Array }[]} */
  queue = [];
  offset = 0;
  item = "";
  played = 0;
  reported = 0;
  paused = false;
  gain = 1;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => this.obey(data);
  }

  /** @param {Command} command */
  obey(command) {
    if (command.type === "push") {
      // A paused reply that another follows will never go on.
      if (this.paused && this.queue.length > 0 && this.queue[0].item !== command.item) {
        this.obey({ type: "drop" });
      }
      if (command.samples.length > 0) this.queue.push(command);
      return;
    }
    this.paused = command.type === "pause";
    if (command.type === "drop") {
      this.queue = [];
      this.offset = 0;
      this.gain = 1;
    }
  }

  report() {
    if (this.played === this.reported) return;
    this.reported = this.played;
    this.port.postMessage({ item: this.item, playedMs: this.played * 1000 / sampleRate });
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[output]]) {
    let written = 0;
    for (; written < output.length && this.queue.length > 0; written++) {
      this.gain = Math.max(0, Math.min(1, this.gain + (this.paused ? -FADE_STEP : FADE_STEP)));
      if (this.gain === 0) break;
      const { item, samples } = this.queue[0];
      if (item !== this.item) {
        this.report();
        this.item = item;
        this.played = this.reported = 0;
      }
      output[written] = this.gain * samples[this.offset++] / 32768;
      this.played++;
      if (this.offset === samples.length) {
        this.queue.shift();
        this.offset = 0;
      }
    }
    if (written < output.length || this.played - this.reported >= REPORT_INTERVAL) this.report();
    return true;
  }
}

registerProcessor("playback", Playback);
