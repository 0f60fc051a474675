// What the server says of a reply's sound, kept until that sound is played.

/** @import { App } from "../core/app.js" */
/** @typedef {{ at_ms: number, viseme: string, open: number }} Shape */

/** Lips move a little before their sound, and easing takes as long again. */
const LEAD_MS = 45;
const MOOD_MS =
  /** @type {Record<string, number>} */ ({ tool: 60_000, reaction: 4000, words: 2200 });
const REPLIES_KEPT = 3;

export class Timeline {
  /** @type {Map<string, { shapes: Shape[], moods: { at_ms: number, mood: string }[] }>} */
  #replies = new Map();
  #mood = { name: "neutral", source: "", until: 0 };

  /** @param {Record<string, any>} event `antiphon.mouth` or `antiphon.mood`. */
  add({ item_id, shapes, mood, source, at_ms }) {
    if (!item_id) return this.#feel(mood, source);
    const reply = this.#replies.get(item_id) ?? { shapes: [], moods: [] };
    this.#replies.set(item_id, reply);
    if (this.#replies.size > REPLIES_KEPT) this.#replies.delete([...this.#replies.keys()][0]);
    if (shapes) reply.shapes.push(...shapes);
    else reply.moods.push({ at_ms, mood });
  }

  /**
   * @param {ReturnType<App["playback"]>} playback
   * @returns {Shape | undefined} None while nothing is heard.
   */
  advance(playback) {
    const reply = playback && this.#replies.get(playback.itemId);
    if (!reply) return;
    const [{ shapes, moods }, due] = [reply, playback.playedMs + LEAD_MS];
    while (shapes[1]?.at_ms <= due) shapes.shift();
    for (; moods[0]?.at_ms <= due; moods.shift()) this.#feel(moods[0].mood, "words");
    return shapes[0];
  }

  get mood() {
    return performance.now() < this.#mood.until ? this.#mood.name : "neutral";
  }

  /** @type {(name: string, source: string) => void} */
  #feel = (name, source) => {
    const asked = this.#mood.source === "tool" && this.mood !== "neutral";
    if (asked && source === "words") return;
    this.#mood = { name, source, until: performance.now() + MOOD_MS[source] };
  };
}
