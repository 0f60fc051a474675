//! Asking to take, open, read or search for a note.

use antiphon_intents::{Heard, Intent, RuleSet, call};
use antiphon_language::cues::Said;
use serde_json::json;

use super::{active, deleting, reading};
use crate::support::dictation::{ask_for_words, dictated};

const MAX_TITLE_WORDS: usize = 6;

pub const RULES: RuleSet = RuleSet {
    intents: &[
        ("SaveNote", save),
        ("SearchNotes", |heard| call("search_notes", json!({"query": dictated(heard)?}))),
        ("OpenNote", |heard| call(active::NAME, json!({"title": title(heard)??}))),
        ("CloseNote", |heard| title(heard).and(call(active::NAME, json!({"close": true})))),
        ("WhichNote", |_| call(active::NAME, json!({}))),
        ("ReadNote", |heard| {
            call(reading::NAME, json!({"title": title(heard)?, "all": heard.value("all")}))
        }),
        ("DeleteNote", delete),
    ],
    reads: &["search_notes", reading::NAME],
    acts: &["save_note", active::NAME, deleting::NAME],
    reversible: &[active::NAME],
    dictated: &["save_note"],
    ..RuleSet::EMPTY
};

fn save(heard: &Heard) -> Option<Intent> {
    match heard.slot("text") {
        Some(_) => call("save_note", json!({"text": dictated(heard)?, "title": title(heard)?})),
        None => ask_for_words(heard, "notes.what", |text| call("save_note", json!({"text": text}))),
    }
}

fn delete(heard: &Heard) -> Option<Intent> {
    let about = match heard.slot("text") {
        Some(_) => Some(dictated(heard)?),
        None => None,
    };
    call(deleting::NAME, json!({"about": about})).filter(|_| !heard.utterance.asks())
}

/// The one that was said, if any. None if the words in its place are no title.
fn title(heard: &Heard) -> Option<Option<String>> {
    let Some(title) = heard.text("title") else { return Some(None) };
    let said = Said::new(title, heard.utterance.language);
    if said.is_only(&["notes.today"], &[]) {
        return Some(Some(heard.scene.today.to_string()));
    }
    let is_a_title = said.words().len() <= MAX_TITLE_WORDS && !said.begins("notes.not_in_titles");
    is_a_title.then(|| Some(title.into()))
}
