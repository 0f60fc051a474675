//! A question goes to the tool if the tool's own readers understand it.

use antiphon_intents::{Intent, RuleMatch, RuleSet, call};
use antiphon_language::{Word, old_grammar::Fill};
use jiff::tz::TimeZone;
use serde_json::json;

use super::{MAX_WORDS, SUM_TOOLS, WORK_OUT, answer, words::is_cue};

pub const RULES: RuleSet = RuleSet {
    rules: &[("{sum}", sum)],
    slots: &[("sum", Fill::Value(MAX_WORDS, has_cue))],
    reads: SUM_TOOLS,
    ..RuleSet::EMPTY
};

/// Most talk has none, and is read no further.
fn has_cue(words: &[Word]) -> bool {
    words.iter().any(|word| is_cue(&word.letters))
}

fn sum(matched: &RuleMatch) -> Option<Intent> {
    // The readers need the signs between the words, so they get the whole text, once.
    if matched.words("sum").len() < matched.sentence.words.len() {
        return None;
    }
    // The hour and the zone change the answer, but not whether there is one.
    let noon = matched.scene.today.at(12, 0, 0, 0).to_zoned_datetime(TimeZone::UTC).ok()?;
    let question = matched.sentence.text.trim();
    answer(question, &noon)?;
    call(WORK_OUT, json!({"question": question}))
}
