//! Asking to take a note, or to search the notes.

use antiphon_intents::{Heard, Intent, RuleSet, call};
use serde_json::json;

use crate::support::dictation::{ask_for_words, dictated};

pub const RULES: RuleSet = RuleSet {
    intents: &[
        ("SaveNote", save),
        ("SearchNotes", |heard| call("search_notes", json!({"query": dictated(heard)?}))),
    ],
    reads: &["search_notes"],
    acts: &["save_note"],
    dictated: &["save_note"],
    ..RuleSet::EMPTY
};

fn save(heard: &Heard) -> Option<Intent> {
    match heard.slot("text") {
        Some(_) => {
            call("save_note", json!({"text": dictated(heard)?, "title": heard.text("title")}))
        }
        None => ask_for_words(heard, "notes.what", |text| call("save_note", json!({"text": text}))),
    }
}
