//! Notes, in a folder of Markdown files.

pub mod intents;
#[cfg(test)]
mod tests;
mod tools;
mod vault;

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_tools::ToolCall;
use serde_json::json;

use self::tools::{Save, Search};
use crate::support::{paths, source::Supply};

pub fn offer(settings: &Tools, supply: &mut Supply) {
    let folder = paths::folder(settings.notes.folder.as_deref(), "notes");
    supply.fixed.add(Arc::new(Save(folder.clone())));
    supply.fixed.add(Arc::new(Search(folder)));
}

/// The call that finds notes for a prompt.
pub fn notes_search(query: &str) -> ToolCall {
    ToolCall::new("search_notes", json!({"query": query}))
}
