//! Asking to remember, forget and recall.

use antiphon_intents::{Heard, Intent, RuleSet, call};
use serde_json::json;

use crate::support::dictation::{ask_for_words, dictated};

pub const RULES: RuleSet = RuleSet {
    intents: &[("Remember", remember), ("Forget", forget), ("Recall", recall)],
    reads: &["recall"],
    acts: &["remember", "forget"],
    dictated: &["remember"],
    ..RuleSet::EMPTY
};

fn remember(heard: &Heard) -> Option<Intent> {
    let keep = |fact: &str| call("remember", json!({"fact": fact}));
    match heard.slot("text") {
        _ if heard.utterance.asks() => None,
        Some(_) => keep(dictated(heard)?),
        None => ask_for_words(heard, "memory.what", keep),
    }
}

fn forget(heard: &Heard) -> Option<Intent> {
    match heard.slot("text") {
        _ if heard.utterance.asks() => None,
        _ if heard.is("all") => Some(Intent::Unable(heard.scene.language.line("memory.not_all"))),
        Some(_) => call("forget", json!({"about": dictated(heard)?})),
        None => call("forget", json!({})),
    }
}

fn recall(heard: &Heard) -> Option<Intent> {
    match heard.slot("text") {
        Some(_) => call("recall", json!({"about": dictated(heard)?})),
        None => call("recall", json!({})),
    }
}
