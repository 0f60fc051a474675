//! The reactions that a user has written.

use antiphon_language::words;
use antiphon_messages::conversation_event::Reaction;
use regex::Regex;

/// Any other sign is part of its word, as in "C++".
const PUNCTUATION: &str = ".,!?;:\"()-";

#[derive(Debug, Default)]
pub struct Reactions {
    pub(super) rules: Vec<Rule>,
    pub(super) labels: Vec<String>,
}

#[derive(Debug)]
pub(super) struct Rule {
    /// The event, before anything has matched.
    pub(super) event: Reaction,
    pub(super) trigger: Trigger,
    pub(super) is_repeatable: bool,
}

/// Any word, any entity, or all of `all`.
#[derive(Debug, Default)]
pub(super) struct Trigger {
    pub(super) words: Option<Regex>,
    pub(super) entities: Vec<String>,
    pub(super) all: Vec<Trigger>,
}

/// Words without case, accents or punctuation, but for the marks to `keep`.
pub(super) fn fold(text: &str, keep: &str) -> Vec<String> {
    let plain = deunicode::deunicode(text).to_lowercase().replace('\'', "");
    let joins = |c: char| keep.contains(c) || !(c.is_whitespace() || PUNCTUATION.contains(c));
    words::split(&plain, joins).map(|(_, word)| word.to_owned()).collect()
}
