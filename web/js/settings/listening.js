// What the agent hears, and when it answers.

/** @import { Store } from "./store.js" */
import { h } from "../core/dom.js";
import { card, choice, languages, text, toggle } from "./fields.js";
import { providers } from "./providers.js";

/** @param {Store} store */
export function listening(store) {
  const acoustic = store.draw(() => store.app.profile?.wake_model, (model) => {
    return model && h("p", "note", `Devices also wait to hear “${model}”, set in antiphon.toml.`);
  });
  return [
    card(
      "Waking",
      "",
      text(store, "wake.phrase", "Wake word", {
        placeholder: "None: it answers everything",
        hint: "Such as “computer”. After a reply you can go on for a while without it.",
      }),
      acoustic,
    ),
    card(
      "Words",
      "",
      choice(
        store,
        "conversation.language",
        "Language",
        () => [["", "Automatic"], ...languages()],
        "It also chooses the recogniser and the voice.",
      ),
      text(store, "vocabulary.words", "Vocabulary", {
        rows: 4,
        placeholder: "Jellyfin\nSiobhan | shiv on",
        hint: "Names that it gets wrong, one on each line. After a | put what it hears instead.",
      }),
      toggle(
        store,
        "conversation.parrot",
        "Parrot mode",
        "It only repeats what it heard, so you can check the microphone and the voice.",
      ),
    ),
    providers(store, "asr", "Recogniser", "What turns your speech into words."),
  ];
}
