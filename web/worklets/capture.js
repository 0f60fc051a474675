/// <reference path="./scope.d.ts" />
// Posts the microphone as 20 ms frames of 16-bit samples, each with its level in dBFS.

class Capture extends AudioWorkletProcessor {
  frame = new Int16Array(Math.round(sampleRate / 50));
  filled = 0;
  energy = 0;

  /** @param {Float32Array[][]} inputs */
  process(inputs) {
    for (const sample of inputs[0][0] ?? []) {
      this.frame[this.filled++] = Math.max(-32768, Math.min(32767, Math.round(sample * 32768)));
      this.energy += sample * sample;
      if (this.filled === this.frame.length) {
        const level = 10 * Math.log10(this.energy / this.filled + 1e-12);
        this.port.postMessage({ samples: this.frame, level });
        this.filled = this.energy = 0;
      }
    }
    return true;
  }
}

registerProcessor("capture", Capture);
