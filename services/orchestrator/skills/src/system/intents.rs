//! Asking how the system is, and what it has cost.

use antiphon_intents::{RuleSet, call};
use serde_json::json;

pub const RULES: RuleSet = RuleSet {
    intents: &[
        ("SystemStatus", |_| call("system_status", json!({}))),
        ("GetCost", |_| call("get_cost", json!({}))),
    ],
    reads: &["system_status", "get_cost"],
    ..RuleSet::EMPTY
};
