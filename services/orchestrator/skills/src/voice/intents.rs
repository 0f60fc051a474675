//! Asking for another voice, and for those that are kept.

use antiphon_intents::{Heard, Intent, RuleSet, ask_back, call};
use antiphon_language::{cues::Said, grammar::Utterance};
use serde_json::json;

use super::{design, kept, loudness, traits::Traits, volume};

pub const RULES: RuleSet = RuleSet {
    intents: &[
        ("VoiceChange", change),
        ("VoiceUsual", |_| call(design::NAME, json!({}))),
        ("VoiceKeep", keep),
        ("VoiceList", |_| call(kept::NAME, json!({"action": "list"}))),
        ("VoiceDelete", |heard| {
            call(kept::NAME, json!({"action": "delete", "name": heard.slot("voice")?.said}))
        }),
    ],
    revisers: &[loudness::revise],
    acts: &[volume::NAME, design::NAME, kept::NAME],
    hasty: &[volume::NAME],
    ..RuleSet::EMPTY
};

/// A longer answer to "What shall I call it?" is talk.
const MAX_NAME_WORDS: usize = 4;

fn change(heard: &Heard) -> Option<Intent> {
    let language = heard.utterance.language;
    let Some(to) = heard.slot("voice").map(|slot| slot.said) else {
        return Some(ask_back(heard.scene.language.line("voice.how"), |answer, _| {
            let to = bare(answer).filter(|_| !answer.asks())?;
            call(design::NAME, json!({"to": to}))
        }));
    };
    let said = Said::new(to, language);
    if said.is_only(&["voice.usual"], &["common.articles"]) {
        return call(design::NAME, json!({}));
    }
    // "Speak French", "talk to me", "use the passive voice".
    let is_open = heard.value("only_traits").is_none() && !said.has("voice.figurative");
    (is_open || Traits::of(to, language).are_plain())
        .then(|| call(design::NAME, json!({"to": to})))?
}

fn keep(heard: &Heard) -> Option<Intent> {
    let keep_as = |name: &str| call(kept::NAME, json!({"action": "keep", "name": name}));
    if let Some(name) = heard.slot("voice") {
        return keep_as(name.said);
    }
    Some(ask_back(heard.scene.language.line("voice.which_name"), move |answer, _| {
        let text = bare(answer).filter(|_| !answer.asks())?;
        let name = Said::new(text, answer.language).after(&["voice.naming"]);
        let words = Some(name.words()).filter(|words| words.len() <= MAX_NAME_WORDS)?;
        keep_as(&text[words.first()?.span.start..words.last()?.span.end])
    }))
}

/// Without its courtesies.
fn bare<'a>(answer: &Utterance<'a>) -> Option<&'a str> {
    answer.requests().min_by_key(|text| text.len())
}
