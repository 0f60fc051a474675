//! Asking for an expression.

use antiphon_intents::{RuleSet, call};
use serde_json::json;

pub const RULES: RuleSet = RuleSet {
    intents: &[("SetMood", |heard| call("set_mood", json!({"mood": heard.text("mood")?})))],
    acts: &["set_mood"],
    ..RuleSet::EMPTY
};
