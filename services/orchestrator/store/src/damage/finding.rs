//! Finding damage, without changing the file. Each finding is words that follow the file's name.

use std::{fs, io, path::Path};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::log::{self, Log};
use crate::{
    connection::{DATABASE, size},
    devices::Roster,
    lock::was_held_in_this_boot,
    schema::{self, APPLICATION_ID, Schema},
    snapshots::Snapshots,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The header and the tables' definitions, which takes no longer in a large file.
    Outline,
    EveryPage,
}

/// Whether an orchestrator has kept a database here.
pub fn has_had_database(home: &Path) -> bool {
    let files = [DATABASE, "antiphon.db-wal"].map(|name| home.join(name));
    files.iter().any(|file| file.exists())
        || Snapshots::at(home).folder().exists()
        || Roster::is_in(home)
}

/// SQLite would take either for a new database, and delete its log.
pub fn missing_or_empty(home: &Path) -> io::Result<Option<String>> {
    match fs::metadata(home.join(DATABASE)) {
        Ok(file) => Ok((file.len() == 0).then(|| "has been emptied".into())),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        Err(_) => {
            Ok(has_had_database(home).then(|| "is missing, though this home has had one".into()))
        }
    }
}

/// What has to be looked for before SQLite opens the files, and while nothing else has them open.
pub fn before_opening(home: &Path) -> io::Result<Option<String>> {
    if let Some(found) = missing_or_empty(home)? {
        return Ok(Some(found));
    }
    let is_damaged = match log::inspect(&home.join(DATABASE))? {
        Log::Whole => false,
        Log::Torn => was_held_in_this_boot(home),
        Log::Unreadable => true,
    };
    Ok(is_damaged
        .then(|| format!("has lost its newest changes, as {DATABASE}-wal is damaged or missing")))
}

pub fn read_only(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// A database that is newer than `schema` is not judged.
pub fn flaw(db: &Connection, schema: Schema, depth: Depth) -> rusqlite::Result<Option<String>> {
    let look = || {
        // The size and the pages have to be those of one moment.
        let _reading = db.unchecked_transaction()?;
        let maker: i64 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
        let version = schema::version(db)?;
        Ok(if version > schema.version() {
            None
        } else if version == 0 && maker != i64::from(APPLICATION_ID) {
            Some("holds none of Antiphon's tables".into())
        } else if !schema.is_all_in(db)? {
            Some("is damaged (some of its tables are missing)".into())
        } else {
            broken_pages(db, depth)?.map(|cause| format!("is damaged ({cause})"))
        })
    };
    look().or_else(|error| as_flaw(error).map(Some))
}

/// Gives back an error that says nothing of the file, such as a lock or a lack of memory.
pub fn as_flaw(error: rusqlite::Error) -> rusqlite::Result<String> {
    // Garbage in a table's definition is reported as a plain error.
    let is_plain = error.sqlite_error_code().is_none_or(|code| code == ErrorCode::Unknown);
    match is_plain || is_corruption(&error) {
        true => Ok(format!("is damaged ({})", brief(&error.to_string()))),
        false => Err(error),
    }
}

/// The first thing that is wrong with the file's structure.
pub fn broken_pages(db: &Connection, depth: Depth) -> rusqlite::Result<Option<String>> {
    let size = size(db)?;
    let length = |end| Some(fs::metadata(format!("{}{end}", db.path()?)).ok()?.len());
    // SQLite reads a last page that was cut short as if it ended in zeros.
    if length("-wal").unwrap_or(0) == 0 && length("").is_some_and(|length| length < size) {
        return Ok(Some("it is cut short".into()));
    }
    if depth == Depth::Outline {
        return Ok(None);
    }
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    Ok((verdict != "ok").then(|| brief(&verdict)))
}

pub fn is_corruption(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

/// SQLite's account can have a heading, and can quote the garbage.
fn brief(account: &str) -> String {
    let last = account.lines().last().unwrap_or_default();
    last.chars().filter(|c| !c.is_control()).take(100).collect()
}
