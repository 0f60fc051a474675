//! Asking for the news.

use antiphon_intents::{Heard, Intent, Kind, RuleSet, Scene, call};
use antiphon_language::{cues::Said, grammar::Utterance, times};
use serde_json::{Value, json};

use super::{choice::telling_words, tools::NAME};

const IDLE: [&str; 6] = [
    "headlines.happening",
    "headlines.idle",
    "common.openings",
    "common.polite_openings",
    "common.closings",
    "common.articles",
];
const MAX_TOPIC_WORDS: usize = 2;

pub const RULES: RuleSet = RuleSet {
    intents: &[("GetNews", latest), ("MoreNews", more), ("NewsStory", story)],
    readers: &[word_for_word],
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

/// "Catch me up on the world". After the headlines, "what about sport?" or "what was the second?".
fn word_for_word(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let said = Said::new(utterance.text, utterance.language);
    let (is_asked, goes_on) = (said.has("headlines.happening"), has_just_read(scene));
    (is_asked || goes_on).then_some(())?;
    let rest = said.without(&IDLE);
    let words = Vec::from_iter(rest.words().iter().map(|word| &*word.letters)).join(" ");
    if goes_on && let Some(place) = place(&rest.without(&["headlines.a_story"]), utterance) {
        return call(NAME, json!({"story": place}));
    } else if rest.is_only(&["headlines.fields"], &[]) {
        // The world's news is all of it, unless other news has just been read.
        let is_all = !goes_on && rest.is_only(&["headlines.everywhere"], &[]);
        return call(NAME, json!({"about": (!is_all).then_some(words)}));
    }
    let is_a_topic = (1..=MAX_TOPIC_WORDS).contains(&rest.words().len())
        && said.after(&["common.openings"]).begins("headlines.anything_about")
        && scene.names.mentions(utterance).is_empty()
        && times::mentions(utterance).is_empty();
    (goes_on && is_a_topic).then(|| call(NAME, json!({"about": words})))?
}

/// Of a story among those that were read, if the words say nothing else.
fn place(rest: &Said, utterance: &Utterance) -> Option<Value> {
    let [word] = rest.words() else { return None };
    let said = Utterance::new(&utterance.text[word.span.clone()], utterance.language);
    let found = times::find("headlines_place", &said, |slots| Some(slots.last()?.value.clone()));
    found.into_iter().next().map(|(_, place)| place)
}

fn in_any_words(utterance: &Utterance, _: &Scene) -> Option<Intent> {
    let said = Said::new(utterance.text, utterance.language);
    if !said.has("headlines.news") || said.has("headlines.watching") {
        return None;
    }
    let about = telling_words(utterance.text, utterance.language).join(" ");
    call(NAME, json!({"about": Some(about).filter(|about| !about.is_empty())}))
}
