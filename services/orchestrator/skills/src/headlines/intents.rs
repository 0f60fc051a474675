//! Asking for the news.

use antiphon_intents::{Heard, Intent, Kind, RuleSet, Scene, call};
use antiphon_language::{cues::Said, grammar::Utterance};
use serde_json::json;

use super::{choice::telling_words, tools::NAME};

pub const RULES: RuleSet = RuleSet {
    intents: &[("GetNews", latest), ("MoreNews", more), ("NewsStory", story)],
    of_kind: &[(Kind::Live, in_any_words), (Kind::Media, in_any_words)],
    reads: &[NAME],
    ..RuleSet::EMPTY
};

fn latest(heard: &Heard) -> Option<Intent> {
    let about = heard.text("text");
    // In "that is great news", the words before "news" are no topic.
    let is_talk = |about| Said::new(about, heard.utterance.language).has("headlines.no_topic");
    (!about.is_some_and(is_talk)).then(|| call(NAME, json!({"about": about})))?
}

fn more(heard: &Heard) -> Option<Intent> {
    let is_meant = has_just_read(heard.scene) || heard.utterance.says("headlines.news");
    is_meant.then(|| call(NAME, json!({"more": true})))?
}

fn story(heard: &Heard) -> Option<Intent> {
    let place = heard.value("place")?;
    has_just_read(heard.scene).then(|| call(NAME, json!({"story": place})))?
}

fn has_just_read(scene: &Scene) -> bool {
    scene.last_calls.last().is_some_and(|call| call.name == NAME)
}

fn in_any_words(utterance: &Utterance, _: &Scene) -> Option<Intent> {
    let said = Said::new(utterance.text, utterance.language);
    if !said.has("headlines.news") || said.has("headlines.watching") {
        return None;
    }
    let about = telling_words(utterance.text, utterance.language).join(" ");
    call(NAME, json!({"about": Some(about).filter(|about| !about.is_empty())}))
}
