//! A backup for a disk that has no room for a copy: the database's pages go straight to the caller.

use std::{
    fs::File,
    io::{self, Write},
    os::fd::OwnedFd,
    thread,
};

use rusqlite::Connection;

use crate::{
    database::Database,
    snapshots::{Files, add_files, unpack},
};

/// Where the header says which kind of journal the file has.
const JOURNAL_KIND: std::ops::Range<usize> = 18..20;
const ROLLBACK: u8 = 1;

/// Returns a pipe, and how many bytes will come through it. Until it is read or closed, the log
/// cannot be emptied.
pub fn stream(database: &Database, files: &Files) -> anyhow::Result<(File, u64)> {
    let reader = database.aside()?;
    let size = database.with_reserve(|| {
        // The files are in the database just while the reader fixes its view.
        let db = database.lock();
        let size = add_files(&db, files).and_then(|()| reader.execute_batch("BEGIN"));
        let size = size.and_then(|()| crate::connection::size(&reader));
        unpack(&db).and(size)
    })?;
    let (output, input) = io::pipe()?;
    thread::Builder::new().name("backup".into()).spawn(move || {
        if let Err(error) = send(&reader, input) {
            tracing::warn!("a backup was cut off: {error:#}");
        }
    })?;
    Ok((OwnedFd::from(output).into(), size))
}

fn send(reader: &Connection, mut output: impl Write) -> anyhow::Result<()> {
    let mut pages = reader.prepare("SELECT pgno = 1, data FROM sqlite_dbpage ORDER BY pgno")?;
    let mut pages = pages.query([])?;
    while let Some(row) = pages.next()? {
        let mut page: Vec<u8> = row.get(1)?;
        if row.get(0)? {
            page[JOURNAL_KIND].fill(ROLLBACK);
        }
        output.write_all(&page)?;
    }
    Ok(())
}
