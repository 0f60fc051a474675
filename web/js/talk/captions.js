// The words of the moment: the user's as they are recognised, a reply's as they are heard.

/** @import { App } from "../core/app.js" */
import { h } from "../core/dom.js";
import { followProgress } from "./progress.js";

/** More than fits. The box shows the end. */
const SHOWN_CHARACTERS = 400;

/**
 * @param {HTMLElement} root
 * @param {App} app
 */
export function mount(root, app) {
  const line = root.appendChild(h("p"));
  const heard = followProgress(app);
  /** The reply being captioned. */
  let item = "";
  let written = "";
  let frame = 0;

  /** @param {string} text */
  const show = (text, who = "reply") => {
    const end = text.length > SHOWN_CHARACTERS ? text.slice(-SHOWN_CHARACTERS) : text;
    if (line.textContent !== end) line.textContent = end;
    line.dataset.who = who;
  };
  const follow = () => {
    const text = heard(item)?.join(" ") ?? written;
    if (text) show(text);
    frame = requestAnimationFrame(follow);
  };
  const begin = (id = "") => {
    if (id === item) return;
    [item, written] = [id, ""];
    cancelAnimationFrame(frame);
    if (item) frame = requestAnimationFrame(follow);
  };
  /** @param {string} text */
  const showUser = (text) => item || show(text, "user");

  app.on("antiphon.mouth", ({ item_id }) => begin(item_id));
  for (const kind of ["output_audio_transcript", "output_text"]) {
    app.on(`response.${kind}.delta`, ({ item_id, delta }) => {
      begin(item_id);
      written += delta;
    });
  }
  // The last transcript holds only what was heard.
  app.on("response.output_audio_transcript.done", ({ transcript }) => written = transcript);
  app.on("response.done", ({ response }) => {
    if (written) show(response.status === "cancelled" ? `${written.trimEnd()} —` : written);
    begin();
  });
  app.on("antiphon.transcript.partial", ({ transcript }) => showUser(transcript));
  app.on("conversation.item.input_audio_transcription.completed", (it) => showUser(it.transcript));
  app.on("antiphon.utterance.discarded", () => line.dataset.who === "user" && show(""));
  app.on("close", () => begin());
  app.on("conversation", () => show(""));

  const toggle = () => root.hidden = !app.preferences.get("captions", true);
  app.preferences.watch("captions", toggle);
  toggle();
}
