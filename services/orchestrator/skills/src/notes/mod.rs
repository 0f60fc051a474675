//! Notes, in a folder of Markdown files.

mod active;
mod catalogue;
mod deleting;
pub mod intents;
mod reading;
#[cfg(test)]
mod tests;
mod tools;
mod vault;
mod watch;

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_language::{Language, cues::Said, telling, words};
use antiphon_store::Store;
use antiphon_tools::ToolCall;
use serde_json::json;

use self::{
    active::{Active, Notebook},
    catalogue::Catalogue,
    deleting::Delete,
    reading::Read,
    tools::{Save, Search},
};
use crate::support::{paths, source::Supply};

pub fn offer(settings: &Tools, store: &Arc<Store>, supply: &mut Supply) {
    let notes = Catalogue::open(paths::folder(settings.notes.folder.as_deref(), "notes"));
    let notebook = Notebook { notes: notes.clone(), store: store.clone() };
    supply.fixed.add(Arc::new(Save(notebook.clone())));
    supply.fixed.add(Arc::new(Search(notes)));
    supply.fixed.add(Arc::new(Read(notebook.clone())));
    supply.fixed.add(Arc::new(Delete(notebook.clone())));
    supply.fixed.add(Arc::new(Active(notebook)));
}

/// Whether words from a note have all that a question asks about, and that is `least` words or more.
pub fn note_answers(note: &str, question: &str, least: usize, language: Language) -> bool {
    let (said, endings) = (words::parts(note), language.words("telling.endings"));
    let mut terms = telling::terms(question, language);
    terms.retain(|term| !Said::new(&term[0], language).has("notes.only_asking"));
    // "Quote" is in "quoted".
    let is_there =
        |word: &String| said.iter().any(|it| it.starts_with(telling::stem(word, endings)));
    let (asked, found) =
        (Said::new(question, language), terms.iter().filter(|it| it.iter().any(is_there)).count());
    let is_enough = match asked.has("notes.told_before") {
        true => found > 0 && 2 * found >= terms.len(),
        false => found >= least && found == terms.len(),
    };
    asked.has("dialogue.question_words") && is_enough
}

/// The call that finds notes for a prompt.
pub fn notes_search(query: &str) -> ToolCall {
    ToolCall::new("search_notes", json!({"query": query}))
}
