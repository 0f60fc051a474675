//! Notes, in a folder of Markdown files.

pub mod intents;
#[cfg(test)]
mod tests;
mod tools;
mod vault;

use std::sync::Arc;

use antiphon_config::Tools;

use self::tools::{Save, Search};
use crate::support::{paths, source::Supply};

pub fn offer(settings: &Tools, supply: &mut Supply) {
    let folder = paths::folder(settings.notes.folder.as_deref(), "notes");
    supply.fixed.add(Arc::new(Save(folder.clone())));
    supply.fixed.add(Arc::new(Search(folder)));
}
