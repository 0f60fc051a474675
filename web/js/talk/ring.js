// An alarm rings as a series of responses with silence between them, and can be stopped in that too.

/** @import { ServerEvent } from "../core/app.js" */

/** A little longer than the server's silence. */
const PAUSE_MS = 5000;

export class Ring {
  /** Between two rounds. */
  isPausing = false;
  /** A ring began a short while ago, and may have more rounds. */
  #isOn = false;
  #timer = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {ServerEvent} event */
  note({ type, card, response, transcript }) {
    if (type === "antiphon.card" && card?.state === "ringing") {
      this.#isOn ||= card.kind !== "reminder";
    }
    // Most rounds have a tone and no words.
    if (type === "response.output_audio_transcript.done") this.#isOn ||= !transcript;
    if (type === "response.created") clearTimeout(this.#timer);
    if (type === "response.done" && this.#isOn) {
      this.isPausing = response.status === "completed";
      this.#timer = setTimeout(() => (this.#isOn = false, this.end()), PAUSE_MS);
    }
  }

  /** Another round shows that it has not ended after all. */
  end() {
    this.isPausing = false;
    this.#changed();
  }
}
