//! What a conversation says in its own words, when neither a model nor a tool words the reply.

use serde_json::json;

use crate::{Language, Line};

pub const APOLOGY: Line = Line::plain("dialogue.apology");
pub const OKAY: Line = Line::plain("dialogue.okay");
pub const STOPPED: Line = Line::plain("dialogue.stopped");
pub const I_WILL_NOT: Line = Line::plain("dialogue.i_will_not");
pub const QUESTION_EXPIRED: Line = Line::plain("dialogue.question_expired");
pub const TOO_MANY_STEPS: Line = Line::plain("dialogue.too_many_steps");
pub const CANNOT_SEE: Line = Line::plain("dialogue.cannot_see");
pub const ENGLISH_ONLY: Line = Line::plain("dialogue.english_only");
pub const SAY_IT_WHOLE: Line = Line::plain("dialogue.say_it_whole");

// In place of a model's words that nothing bears out.
pub const NOTHING_DONE: Line = Line::plain("dialogue.nothing_done");
pub const NOT_KEPT: Line = Line::plain("dialogue.not_kept");
pub const UNSAYABLE: Line = Line::plain("dialogue.unsayable");
pub const NO_ANSWER: Line = Line::plain("dialogue.no_answer");

// For a result that has no words of its own.
pub const DONE: Line = Line::plain("dialogue.done");
pub const DID_NOT_WORK: Line = Line::plain("dialogue.did_not_work");

// The results of calls that did not run to their end.
pub const TOOL_NOT_ALLOWED: Line = Line::plain("dialogue.tool_not_allowed");
pub const CANNOT_CONFIRM_HERE: Line = Line::plain("dialogue.cannot_confirm_here");
pub const NOT_RUN_TOO_MANY_STEPS: Line = Line::plain("dialogue.not_run_too_many_steps");
pub const NOT_RUN_REFUSED: Line = Line::plain("dialogue.not_run_refused");
pub const NOT_RUN_UNCONFIRMED: Line = Line::plain("dialogue.not_run_unconfirmed");
pub const NOT_RUN_UNANSWERED: Line = Line::plain("dialogue.not_run_unanswered");
pub const NOT_RUN_CANCELLED: Line = Line::plain("dialogue.not_run_cancelled");
pub const NOT_RUN_UNRECORDED: Line = Line::plain("dialogue.not_run_unrecorded");
pub const CANCELLED_MIDWAY: Line = Line::plain("dialogue.cancelled_midway");
pub const TOOK_TOO_LONG: Line = Line::plain("dialogue.took_too_long");

/// What may be said as a wait begins.
pub fn fillers(language: Language) -> Vec<String> {
    pool("dialogue.one_moment", "dialogue.more_fillers", language)
}

/// What may be said as a wait goes on.
pub fn later_fillers(language: Language) -> Vec<String> {
    pool("dialogue.still_working", "dialogue.more_later_fillers", language)
}

fn pool(first: &str, more: &str, language: Language) -> Vec<String> {
    [language.line(first)].into_iter().chain(language.words(more).iter().cloned()).collect()
}

/// The question that comes before a call which needs a yes. An action is a bare infinitive phrase.
pub fn shall_i(action: &str, language: Language) -> String {
    language.say("dialogue.shall_i", json!({"action": action}))
}

pub fn needs_approval(action: &str, language: Language) -> String {
    language.say("dialogue.needs_approval", json!({"action": action}))
}

pub fn not_approved(action: &str, language: Language) -> String {
    language.say("dialogue.not_approved", json!({"action": action}))
}

/// In English, `fact` begins with "that" or "to".
pub fn you_told_me(fact: &str, language: Language) -> String {
    language.say("dialogue.you_told_me", json!({"fact": fact}))
}
