// Dims the words of a reply that the voice has not reached.

/** @import { App } from "../core/app.js" */
import { h } from "../core/dom.js";
import { followProgress } from "../talk/progress.js";
/** @import { Turn } from "./turn.js" */

/**
 * @param {App} app
 * @param {(id: string) => Turn | undefined} find
 */
export function keepPace(app, find) {
  const heard = followProgress(app);
  let itemId = "";
  let drawn = "";
  /** @param {string} id */
  const draw = (id) => {
    const turn = find(id);
    if (id !== itemId || !turn?.isOpen) return;
    requestAnimationFrame(() => draw(id));
    const text = turn.words.textContent ?? "";
    const said = heard(id)?.length ?? Infinity;
    if (drawn === (drawn = `${id} ${said} ${text.length}`)) return;
    const end = [...text.matchAll(/\S+/g)][said]?.index ?? text.length;
    turn.words.replaceChildren(text.slice(0, end), h("span", "chat-ahead", text.slice(end)));
  };
  app.on("response.output_audio_transcript.delta", ({ item_id }) => {
    if (item_id === itemId) return;
    itemId = item_id;
    requestAnimationFrame(() => draw(item_id));
  });
  // The log then marks what was heard, which a late frame must not undo.
  app.on("response.output_audio_transcript.done", () => itemId = "");
}
