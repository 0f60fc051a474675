//! Keeping other accounts out of the home folder.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::Path,
};

const OTHERS: u32 = 0o077;
const STICKY: u32 = 0o1000;

/// One that was made by hand, for `antiphon.toml`, is open to all. One that is meant to be shared,
/// as /tmp is, is not ours to close.
pub fn close(home: &Path) {
    let Ok(folder) = home.metadata() else { return };
    let (mode, ours) = (folder.mode(), folder.uid() == antiphon_account::own());
    if ours
        && mode & OTHERS != 0
        && mode & STICKY == 0
        && let Err(error) = fs::set_permissions(home, Permissions::from_mode(mode & !OTHERS))
    {
        let home = home.display();
        tracing::warn!("other accounts can read {home} ({error}); set ANTIPHON_HOME elsewhere");
    }
}
