//! Asking for an expression.

use antiphon_intents::{Handler, RuleSet, call};
use antiphon_language::{Word, old_grammar::Fill, without_padding};
use serde_json::json;

const MOODS: [(&str, &str); 10] = [
    ("neutral", "neutral normal calm"),
    ("happy", "happy cheerful glad"),
    ("sad", "sad unhappy"),
    ("angry", "angry mad cross"),
    ("surprised", "surprised"),
    ("thinking", "thinking thoughtful"),
    ("sleepy", "sleepy tired"),
    ("love", "love loving"),
    ("fear", "fear afraid scared"),
    ("disgust", "disgust disgusted"),
];

pub const RULES: RuleSet = RuleSet {
    rules: TEMPLATES,
    slots: &[("mood", Fill::Value(2, |words| mood(words).is_some()))],
    acts: &["set_mood"],
    ..RuleSet::EMPTY
};

const TEMPLATES: &[(&str, Handler)] = &[(
    "(look|be|act) {mood} | (make|show [me]|put on) [your] {mood} face \
         | (set|change) [your] mood to {mood}",
    |matched| call("set_mood", json!({"mood": mood(matched.words("mood"))})),
)];

fn mood(words: &[Word]) -> Option<&'static str> {
    let [word] = without_padding(words)[..] else { return None };
    MOODS.iter().find(|(_, names)| word.is(names)).map(|(mood, _)| *mood)
}
