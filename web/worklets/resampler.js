// Changes the rate of a stream of samples, with a windowed sinc filter.

const TAPS = 16;
/** An output sample's place between two inputs is rounded down to one of this many. */
const PHASES = 256;

/** @param {number} cutoff As a part of the input's bandwidth. */
function kernels(cutoff) {
  return Array.from({ length: PHASES }, (_, phase) => {
    const kernel = Float32Array.from({ length: TAPS }, (_, tap) => {
      const x = Math.PI * (tap + 1 - TAPS / 2 - phase / PHASES);
      return (x === 0 ? cutoff : Math.sin(x * cutoff) / x) * Math.cos(x / TAPS) ** 2;
    });
    const sum = kernel.reduce((sum, weight) => sum + weight);
    return kernel.map((weight) => weight / sum);
  });
}

export class Resampler {
  #recent = new Float32Array(TAPS);
  /** Where the next output lies between two inputs, in parts of which `#to` make one. */
  #place;
  #from;
  #to;
  #kernels;

  /**
   * @param {number} from
   * @param {number} to
   */
  constructor(from, to) {
    this.#from = from;
    this.#to = this.#place = to;
    this.#kernels = kernels(0.9 * Math.min(1, to / from));
  }

  get needsInput() {
    return this.#place >= this.#to;
  }

  /** @param {number} sample */
  push(sample) {
    this.#recent.copyWithin(0, 1)[TAPS - 1] = sample;
    this.#place -= this.#to;
  }

  next() {
    const kernel = this.#kernels[Math.floor(this.#place * PHASES / this.#to)];
    let sum = 0;
    for (let tap = 0; tap < TAPS; tap++) sum += kernel[tap] * this.#recent[tap];
    this.#place += this.#from;
    return sum;
  }

  clear() {
    this.#recent.fill(0);
  }
}
