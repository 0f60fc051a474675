/// <reference path="./scope.d.ts" />
// Plays queued replies, and counts the samples of each that it has really handed to the device.

import { Resampler } from "./resampler.js";

/**
 * @typedef {{ type: "push", item: string, samples: Int16Array }
 *   | { type: "pause" | "resume" | "drop" }} Command
 */

const REPLY_RATE = 24_000;
const REPORT_INTERVAL = REPLY_RATE / 10;
/** Stopping and going on take 5 ms, so that neither clicks. */
const FADE_STEP = 200 / sampleRate;

class Playback extends AudioWorkletProcessor {
  /** @type {{ item: string, samples: Int16Array }[]} */
  queue = [];
  offset = 0;
  item = "";
  played = 0;
  reported = 0;
  playing = false;
  paused = false;
  gain = 1;
  resampler = new Resampler(REPLY_RATE, sampleRate);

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
      this.resampler.clear();
    }
  }

  /**
   * @param {number} written How far into this block the report is true.
   * @param {boolean} playing Whether it goes on from there.
   */
  report(written, playing) {
    const [playedMs, time] = [this.played * 1000 / REPLY_RATE, currentTime + written / sampleRate];
    this.port.postMessage({ item: this.item, playedMs, time, playing });
    this.reported = this.played;
    this.playing = playing;
  }

  /** @param {number} written */
  takeSample(written) {
    const { item, samples } = this.queue[0];
    if (item !== this.item) {
      if (this.playing) this.report(written, false);
      this.item = item;
      this.played = 0;
    }
    if (!this.playing) this.report(written, true);
    this.resampler.push(samples[this.offset++] / 32768);
    this.played++;
    if (this.offset === samples.length) {
      this.queue.shift();
      this.offset = 0;
    }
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
      while (this.resampler.needsInput && this.queue.length > 0) this.takeSample(written);
      if (this.resampler.needsInput) break;
      output[written] = this.gain * this.resampler.next();
    }
    const goesOn = written === output.length;
    const isDue = !goesOn || this.played - this.reported >= REPORT_INTERVAL;
    if (this.playing && isDue) this.report(written, goesOn);
    return true;
  }
}

registerProcessor("playback", Playback);
