// How far the voice has got through the words of the reply that it is speaking.

/** @import { App } from "../core/app.js" */

/** A sentence's text may come before its timings, but not by this much sound. */
const TIMINGS_DUE_MS = 500;
const BASE64_CHARACTERS_PER_MS = 64;

/** @param {App} app */
export function followProgress(app) {
  const fresh = (id = "") => {
    /** @type {{ at_ms: number, text: string }[]} */
    const words = [];
    return { id, words, hasText: false, soundSinceTextMs: 0, playedMs: -1 };
  };
  let reply = fresh();
  /** @param {string} id */
  const named = (id) => reply = reply.id === id ? reply : fresh(id);

  app.on("antiphon.mouth", ({ item_id, words }) => named(item_id).words.push(...words));
  app.on("response.output_audio_transcript.delta", ({ item_id }) => named(item_id).hasText = true);
  app.on("response.output_audio.delta", ({ item_id, delta }) => {
    if (named(item_id).hasText) reply.soundSinceTextMs += delta.length / BASE64_CHARACTERS_PER_MS;
  });

  /**
   * The words that have begun. Null for a reply that is silent here or has no timings.
   * @param {string} id
   */
  return (id) => {
    const isUntimed = reply.words.length === 0 && reply.soundSinceTextMs > TIMINGS_DUE_MS;
    if (id !== reply.id || isUntimed || !isSecureContext) return null;
    const now = app.playback();
    if (now?.itemId === id) reply.playedMs = Math.max(reply.playedMs, now.playedMs);
    return reply.words.filter(({ at_ms }) => at_ms <= reply.playedMs).map(({ text }) => text);
  };
}
