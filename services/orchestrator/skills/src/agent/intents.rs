//! Handing over a task, and asking after it.

use antiphon_intents::{RuleSet, call};
use serde_json::json;

use crate::support::dictation::dictated;

pub const RULES: RuleSet = RuleSet {
    intents: &[
        ("DelegateTask", |heard| call("delegate_task", json!({"task": dictated(heard)?}))),
        ("TaskStatus", |_| call("task_status", json!({}))),
        ("MessageTask", |heard| call("message_task", json!({"message": dictated(heard)?}))),
    ],
    reads: &["task_status"],
    acts: &["delegate_task", "message_task"],
    dictated: &["delegate_task", "message_task"],
    ..RuleSet::EMPTY
};
