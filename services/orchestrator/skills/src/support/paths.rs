//! Paths as people write them in the configuration.

use std::path::{Path, PathBuf};

/// The chosen folder, or else `usual`. Either lies in the home folder unless it is absolute.
pub fn folder(chosen: Option<&Path>, usual: &str) -> PathBuf {
    let folder = antiphon_config::home().join(chosen.unwrap_or(usual.as_ref()));
    std::path::absolute(&folder).unwrap_or(folder)
}
