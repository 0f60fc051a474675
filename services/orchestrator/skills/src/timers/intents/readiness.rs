//! Asking after a timer by its label alone: "Is the rice nearly ready?"

use antiphon_intents::{Draft, Intent, Scene, call};
use antiphon_language::{
    cues::Said,
    grammar::{Token, Utterance},
    times,
};
use serde_json::json;

use super::slots::last_call;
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
    status(rest.words(), utterance, scene)
}

/// "And the rice?", straight after another timer was asked about by its label.
pub fn of_another(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, .. } = *draft;
    let last = last_call(scene, &["timer_status"])?.arguments();
    let said = Said::new(utterance.text, utterance.language);
    let goes_on = last["kind"] == "timer"
        && !last["label"].is_null()
        && said.begins("timers.and_the_other")
        && plain.is_none_or(Intent::is_refusal);
    goes_on.then(|| status(said.after(&["timers.and_the_other"]).words(), utterance, scene))?
}

/// Of the timer that an article and a label name.
fn status(words: &[Token], utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let Utterance { text, language, .. } = *utterance;
    let [article, label @ ..] = words else { return None };
    let is_a_label = is_in(article, "timers.before_a_pick", language)
        && label.len() <= MAX_WORDS
        && !label.iter().any(|word| is_in(word, "timers.not_in_labels", language))
        && times::mentions(utterance).is_empty()
        && scene.names.mentions(utterance).is_empty();
    let label = &text[label.first()?.span.start..label.last()?.span.end];
    call("timer_status", json!({"kind": "timer", "label": label.to_lowercase()}))
        .filter(|_| is_a_label)
}
