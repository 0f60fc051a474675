//! Paths as people write them in the configuration.

use std::path::{Path, PathBuf};

/// With a leading `~` read as a shell would.
pub fn expanded(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// The chosen folder, or else `usual`. Either lies in the home folder unless it is absolute.
pub fn folder(chosen: Option<&Path>, usual: &str) -> PathBuf {
    let folder = antiphon_config::home().join(expanded(chosen.unwrap_or(usual.as_ref())));
    std::path::absolute(&folder).unwrap_or(folder)
}
