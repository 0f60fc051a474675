//! What every connection to the database or to a snapshot needs.

use rusqlite::Connection;

pub const DATABASE: &str = "antiphon.db";

/// Deleting cascades and overwrites, and no words go to temporary files.
pub fn prepare(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY",
    )
}

/// Moves every commit into the database's own file, on disk, and empties the log. That fails while
/// another connection is reading.
pub fn flush(db: &Connection) -> rusqlite::Result<bool> {
    db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| Ok(!row.get::<_, bool>(0)?))
}

/// In bytes, with what is still in the log.
pub fn size(db: &Connection) -> rusqlite::Result<u64> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    db.query_row(size, [], |row| row.get(0)).map(i64::cast_unsigned)
}
