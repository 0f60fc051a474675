//! A question goes to the tool if the tool's own readers understand it.

use antiphon_intents::{Intent, RuleSet, Scene, call};
use antiphon_language::{english::tokenize, grammar::Utterance};
use jiff::tz::TimeZone;
use serde_json::json;

use super::{SUM_TOOLS, WORK_OUT, answer_to, words::is_cue};

pub const RULES: RuleSet = RuleSet { readers: &[sum], reads: SUM_TOOLS, ..RuleSet::EMPTY };

fn sum(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    // Most talk has no cue, and is read no further.
    let has_cue = || tokenize(utterance.text).iter().any(|word| is_cue(&word.letters));
    if utterance.language.is_english() && !has_cue() {
        return None;
    }
    // The hour and the zone change the answer, but not whether there is one.
    let noon = scene.today.at(12, 0, 0, 0).to_zoned_datetime(TimeZone::UTC).ok()?;
    answer_to(utterance, &noon)?;
    call(WORK_OUT, json!({"question": utterance.text.trim()}))
}
