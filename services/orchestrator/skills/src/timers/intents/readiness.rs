//! Asking after a timer by its label alone: "Is the rice nearly ready?"

use antiphon_intents::{Intent, Scene, call};
use antiphon_language::{cues::Said, grammar::Utterance, times};
use serde_json::json;

use crate::timers::label::is_in;

const MAX_WORDS: usize = 2;

/// A last resort, so that the house has been asked about its own things first.
pub fn ask(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let Utterance { text, language, .. } = *utterance;
    let said = Said::new(text, language).after(&["common.openings"]);
    if !said.begins("timers.wondering") || !said.has("timers.readiness") {
        return None;
    }
    let rest = said.without(&["timers.wondering", "timers.readiness", "timers.around_readiness"]);
    let [article, label @ ..] = rest.words() else { return None };
    let is_a_label = is_in(article, "timers.before_a_pick", language)
        && label.len() <= MAX_WORDS
        && !label.iter().any(|word| is_in(word, "timers.not_in_labels", language))
        && times::mentions(utterance).is_empty()
        && scene.names.mentions(utterance).is_empty();
    let label = &text[label.first()?.span.start..label.last()?.span.end];
    call("timer_status", json!({"kind": "timer", "label": label.to_lowercase()}))
        .filter(|_| is_a_label)
}
