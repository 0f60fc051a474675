//! What the sentences about timers have in common.

use antiphon_intents::{Heard, Scene};
use antiphon_language::{
    grammar::{Slot, Utterance, tokens},
    times::{self, length_in},
};
use antiphon_tools::ToolCall;

use crate::timers::label::{is_in, past};

pub const MAX_LABEL_WORDS: usize = 4;
/// With no verb before it, a longer run of words is more likely the start of a remark.
const MAX_OPENING_LABEL_WORDS: usize = 2;

/// The sum of Home Assistant's `hours`, `minutes` and `seconds`, each with this before its name.
pub fn hass_seconds(heard: &Heard, prefix: &str) -> Option<u64> {
    let parts = [("hours", 3600.0), ("minutes", 60.0), ("seconds", 1.0)].into_iter();
    let parts = parts.filter_map(|(name, size)| {
        let count = heard.value(&format!("{prefix}{name}"))?;
        Some(size * count.as_f64().or_else(|| count.as_str()?.parse().ok())?)
    });
    parts.reduce(|sum, part| sum + part).map(|sum| sum.round() as u64)
}

/// Our slot `name`, or Home Assistant's. The outer None is for words that are no one length.
pub fn seconds(heard: &Heard, name: &str, prefix: &str) -> Option<Option<u64>> {
    match heard.slots.iter().filter(|slot| slot.name == name).count() {
        0 => Some(hass_seconds(heard, prefix)),
        1 => length_in(&heard.slots, name).map(Some),
        _ => None,
    }
}

/// The outer None is for words that cannot be a label.
pub fn label(heard: &Heard) -> Option<Option<String>> {
    let mut slots = heard.slots.iter().filter(|slot| ["label", "name"].contains(&slot.name));
    match (slots.next(), slots.next()) {
        (None, _) => Some(None),
        (Some(slot), None) => plain_name(heard, slot).map(Some),
        _ => None,
    }
}

/// What a slot that takes any words was given, unless it is a clause, a number or a length.
pub fn plain_name(heard: &Heard, slot: &Slot) -> Option<String> {
    let language = heard.utterance.language;
    let text = past(slot.said, "timers.articles", language);
    let (words, label) = (tokens(text), Utterance::new(text, language));
    // "Mac and cheese" is one name, but "the pasta and rice timers" are two.
    let is_a_pair = words.len() == 3 && is_in(&words[1], "house.and", language) && !heard.is("all");
    let step = if is_a_pair { 2 } else { 1 };
    let has = |list| words.iter().step_by(step).any(|word| is_in(word, list, language));
    let opens = heard.utterance.tokens().first().is_some_and(|it| it.span.start == slot.span.start);
    let most = if opens { MAX_OPENING_LABEL_WORDS } else { MAX_LABEL_WORDS };
    // "Sam wants a pasta timer for five minutes".
    let is_a_clause = has("common.articles") && heard.slots.last() != Some(slot);
    let is_a_label = text.split_whitespace().count() <= most
        && !is_a_clause
        && !has("timers.not_in_labels")
        && !has("common.negations")
        && words.iter().all(|word| word.number.is_none())
        && label.tokens().iter().any(|word| word.number.is_none())
        && times::lengths(&label).is_empty();
    is_a_label.then(|| text.to_lowercase())
}

/// The newest of the calls just before, if it is to one of these tools.
pub fn last_call<'a>(scene: &Scene<'a>, tools: &[&str]) -> Option<&'a ToolCall> {
    scene.last_calls.last().filter(|call| tools.contains(&&*call.name))
}

/// What `read` makes of a value of the list that is the whole utterance, but for its courtesies.
pub fn whole<T>(
    list: &str,
    utterance: &Utterance,
    read: impl Fn(&[Slot]) -> Option<T>,
) -> Option<T> {
    let mut found = times::find(list, utterance, read).into_iter();
    let is_all = |said| utterance.requests().any(|request| request == said);
    found.find(|(span, _)| is_all(utterance.quote(span.clone()))).map(|(_, it)| it)
}

/// "The alarm" may be the house's.
pub fn may_mean_the_house(heard: &Heard) -> bool {
    heard.slots.is_empty() && is_the_houses(heard.utterance, heard.scene)
}

pub fn is_the_houses(utterance: &Utterance, scene: &Scene) -> bool {
    utterance.says("timers.house_alarm")
        && scene.house.iter().any(|entity| entity.domain() == "alarm_control_panel")
}
