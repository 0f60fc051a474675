//! Notes, in a folder of Markdown files.

mod active;
mod catalogue;
pub mod intents;
mod reading;
#[cfg(test)]
mod tests;
mod tools;
mod vault;
mod watch;

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_store::Store;
use antiphon_tools::ToolCall;
use serde_json::json;

use self::{
    active::{Active, Notebook},
    catalogue::Catalogue,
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
    supply.fixed.add(Arc::new(Active(notebook)));
}

/// The call that finds notes for a prompt.
pub fn notes_search(query: &str) -> ToolCall {
    ToolCall::new("search_notes", json!({"query": query}))
}
