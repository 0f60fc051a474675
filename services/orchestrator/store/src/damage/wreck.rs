//! Keeping a damaged database, and remembering why until a sound one has taken its place.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use antiphon_disk::{create_folder, sync_folder_of};
use rusqlite::Connection;

use super::finding::{Depth, flaw, read_only};
use crate::{
    connection::DATABASE,
    schema::Schema,
    snapshots::{Snapshots, stamp},
};

pub const FOLDER: &str = "damaged";
const NOTE: &str = "antiphon.damage";

/// The account of damage that was found earlier, and has not been mended.
pub fn noted(home: &Path) -> Option<String> {
    fs::read_to_string(home.join(NOTE)).ok().map(|account| account.trim().into())
}

/// On a full disk it is not kept, and the next start gives a shorter account.
pub fn note(home: &Path, account: &str) {
    let _ = antiphon_disk::write(&home.join(NOTE), format!("{account}\n").as_bytes(), 0o600);
}

pub fn forget(home: &Path) {
    let _ = fs::remove_file(home.join(NOTE));
}

/// Moves the database's files into a new folder, and returns that. None if there were no files.
pub fn set_aside(home: &Path) -> io::Result<Option<PathBuf>> {
    // The database goes first: without its log it could pass for a sound one.
    let mut names = ["", "-wal", "-shm", "-journal"].map(|end| format!("{DATABASE}{end}")).to_vec();
    names.retain(|name| home.join(name).exists());
    if names.is_empty() {
        return Ok(None);
    }
    let folder = new_folder(home)?;
    names.iter().try_for_each(|name| fs::rename(home.join(name), folder.join(name)))?;
    sync_folder_of(&folder.join(DATABASE))?;
    sync_folder_of(&home.join(DATABASE)).map(|()| Some(folder))
}

/// Where the database that the note is about was put.
pub fn last_folder(home: &Path) -> Option<PathBuf> {
    let (account, folders) = (noted(home)?, home.join(FOLDER).read_dir().ok()?);
    let mut folders = folders.flatten();
    folders
        .find(|folder| account.ends_with(&*folder.file_name().to_string_lossy()))
        .map(|folder| folder.path())
}

/// Returns where the copy is.
pub fn copy_log(home: &Path) -> io::Result<PathBuf> {
    let name = format!("{DATABASE}-wal");
    let log = fs::canonicalize(home.join(&name))?;
    let copy = new_folder(home)?.join(name);
    fs::copy(log, &copy).map(|_| copy)
}

/// Reads what it can of a database that was set aside in `folder`.
pub fn open(folder: &Path) -> Option<Connection> {
    let path = folder.join(DATABASE);
    // SQLite deletes the log of an empty file.
    let db = (path.metadata().ok()?.len() > 0).then(|| read_only(&path).ok())??;
    // Otherwise it reads nothing of a file that is cut short.
    db.execute_batch("PRAGMA writable_schema = ON").ok().map(|()| db)
}

/// Takes a snapshot if all that can be read through `db` is sound, as it may be when only the log is
/// damaged, or when the file was deleted while it was open.
pub fn salvage(db: &Connection, schema: Schema, snapshots: &Snapshots) {
    let Ok(copy) = snapshots.pack(db, &Default::default()) else { return };
    if read_only(copy.path()).and_then(|copy| flaw(&copy, schema, Depth::EveryPage)) == Ok(None) {
        let _ = snapshots.keep(copy, "salvaged");
    }
}

fn new_folder(home: &Path) -> io::Result<PathBuf> {
    let mut folder = home.join(FOLDER).join(stamp(jiff::Timestamp::now()));
    // A clock that stands still must not lead to an earlier one.
    while folder.exists() {
        folder.as_mut_os_string().push("+");
    }
    create_folder(&folder, 0o700).map(|()| folder)
}
