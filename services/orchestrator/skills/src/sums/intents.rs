//! A question goes to the tool if the tool's own readers understand it.

use antiphon_intents::{Intent, Kind, RuleSet, Scene, call};
use antiphon_language::{Language, english::tokenize, grammar::Utterance};
use jiff::{ZonedDateTime, tz::TimeZone};
use serde_json::json;

use super::{SUM_TOOLS, WORK_OUT, answer_to, going_on, loose, told, unread, words::is_cue};

pub const RULES: RuleSet = RuleSet {
    readers: &[sum, loose::without_a_sum, unread::which_word],
    revisers: &[going_on::revise, told::revise],
    of_kind: &[
        (Kind::Sum, loose::by_kind),
        (Kind::Clock, loose::by_kind),
        (Kind::Talk, unread::refusal),
        (Kind::Personal, unread::refusal),
    ],
    reads: SUM_TOOLS,
    ..RuleSet::EMPTY
};

fn sum(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    // Most talk has no cue, and is read no further.
    let has_cue = || tokenize(utterance.text).iter().any(|word| is_cue(&word.letters));
    if utterance.language.is_english() && !has_cue() {
        return None;
    }
    to_the_tool(utterance, scene)
}

/// The call for a question in English, if it has an answer.
pub(super) fn worked_out(question: &str, scene: &Scene) -> Option<Intent> {
    to_the_tool(&Utterance::new(question, Language::ENGLISH), scene)
}

fn to_the_tool(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    answer_to(utterance, &noon(scene)?)?;
    call(WORK_OUT, json!({"question": utterance.text.trim()}))
}

/// The hour and the zone change the answer, but not whether there is one.
pub(super) fn noon(scene: &Scene) -> Option<ZonedDateTime> {
    scene.today.at(12, 0, 0, 0).to_zoned_datetime(TimeZone::UTC).ok()
}
