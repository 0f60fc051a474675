//! Notes, in a folder of Markdown files.

mod active;
pub mod intents;
mod reading;
#[cfg(test)]
mod tests;
mod tools;
mod vault;

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_store::Store;
use antiphon_tools::ToolCall;
use serde_json::json;

use self::{
    active::{Active, Notebook},
    reading::Read,
    tools::{Save, Search},
};
use crate::support::{paths, source::Supply};

pub fn offer(settings: &Tools, store: &Arc<Store>, supply: &mut Supply) {
    let folder = paths::folder(settings.notes.folder.as_deref(), "notes");
    let notebook = Notebook { folder: folder.clone(), store: store.clone() };
    supply.fixed.add(Arc::new(Save(notebook.clone())));
    supply.fixed.add(Arc::new(Search(folder)));
    supply.fixed.add(Arc::new(Read(notebook.clone())));
    supply.fixed.add(Arc::new(Active(notebook)));
}

/// The call that finds notes for a prompt.
pub fn notes_search(query: &str) -> ToolCall {
    ToolCall::new("search_notes", json!({"query": query}))
}
