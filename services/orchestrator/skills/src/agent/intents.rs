//! Handing over a task, and asking after it.

use antiphon_intents::{Filling, Handler, Paraphrase, RuleSet, call};
use serde_json::json;

use crate::support::dictation::dictated;

pub const RULES: RuleSet = RuleSet {
    rules: TEMPLATES,
    parts: &[("agent", "[background] agent")],
    reads: &["task_status"],
    acts: &["delegate_task", "message_task"],
    ..RuleSet::EMPTY
};

const TEMPLATES: &[(&str, Handler)] = &[
    (
        "(ask|tell|have|get) <agent> to {text} | delegate [this] [task] [to <agent>] {text} \
         | (start|run) background task [to] {text} | hand (this|task) to <agent> {text} \
         | work on {text} in the background",
        |matched| call("delegate_task", json!({"task": dictated(matched)?})),
    ),
    (
        "[<what is>] ([background] task|<agent>) status \
         | how is (<the>|that) ([background] task|<agent>) (going|doing|coming along) \
         | <what is> status of ([background] task|<agent>) \
         | (is|has) (<the>|that) ([background] task|<agent>) (done|finished) [yet]",
        |_| call("task_status", json!({})),
    ),
    (
        "(tell|message) <agent> [that] {text} | let <agent> know [that] {text} \
         | send (<agent> message | message to <agent>) [saying|that] {text}",
        |matched| call("message_task", json!({"message": dictated(matched)?})),
    ),
];

pub const PARAPHRASES: RuleSet = RuleSet {
    paraphrases: &[Paraphrase {
        cues: "task agent",
        command: "task status",
        filling: Filling::Nothing,
        needs_house: false,
        examples: &["any news on the background task", "has the agent finished yet"],
    }],
    ..RuleSet::EMPTY
};
