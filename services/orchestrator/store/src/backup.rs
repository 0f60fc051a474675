//! Backing up and restoring while conversations go on.

use std::{
    fs::File,
    io::{self, Seek},
    path::PathBuf,
};

use anyhow::{bail, ensure};
use rusqlite::{Connection, ErrorCode};
use tempfile::NamedTempFile;
use tokio::task::spawn_blocking;

use crate::{
    connection::{prepare, size},
    refused::Refused,
    schema::{self, APPLICATION_ID, Schema},
    snapshots::{Files, copy, unpack},
    store::Store,
    streaming::stream,
};

/// A backup that is sound, and at today's schema.
pub struct Checked {
    db: Connection,
    pub files: Files,
    _file: NamedTempFile,
}

impl Store {
    /// Returns it with its size. The file has no name, so nothing is left of it once it is closed.
    pub async fn back_up(&self, files: Files) -> anyhow::Result<(File, u64)> {
        let (snapshots, _turn) = (self.snapshots.clone(), self.upkeep.lock().await);
        self.blocking(move |database| {
            // Turns are stored through the other connection meanwhile.
            let reader = database.aside()?;
            if !database.room.has(size(&reader)?) {
                return stream(database, &files);
            }
            let mut file = snapshots.pack(&reader, &files)?.into_file();
            let size = file.metadata()?.len();
            Ok(file.rewind().map(|()| (file, size))?)
        })
        .await
    }

    /// Where to put a backup that is arriving.
    pub fn scratch(&self) -> io::Result<NamedTempFile> {
        self.snapshots.scratch()
    }

    pub async fn check(&self, file: NamedTempFile) -> anyhow::Result<Checked> {
        let schema = self.schema;
        spawn_blocking(move || check(file, schema)).await?.map_err(|error| {
            match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
                Some(ErrorCode::NotADatabase) => stranger().into(),
                Some(ErrorCode::DatabaseCorrupt) => damaged().into(),
                _ => error,
            }
        })
    }

    /// Returns a snapshot of what was replaced, which holds `files`.
    pub async fn restore(&self, backup: Checked, files: Files) -> anyhow::Result<PathBuf> {
        let (snapshots, _turn) = (self.snapshots.clone(), self.upkeep.lock().await);
        self.blocking(move |database| {
            // Named whole, so that its file stays until the copy is done.
            let (backup, mut db) = (backup, database.lock());
            let snapshot = snapshots.take(&db, "before-restore", &files)?;
            copy(&backup.db, &mut db)?;
            drop(db);
            database.sync()?;
            database.checkpoint()?;
            Ok(snapshot)
        })
        .await
    }
}

fn check(file: NamedTempFile, schema: Schema) -> anyhow::Result<Checked> {
    let mut db = Connection::open(&file)?;
    db.execute_batch("PRAGMA trusted_schema = OFF; PRAGMA journal_mode = DELETE")?;
    prepare(&db)?;
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    // SQLite reads a last page that was cut short as if it ended in zeros.
    ensure!(verdict == "ok" && file.as_file().metadata()?.len() >= size(&db)?, damaged());
    let maker: i64 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
    let version = schema::version(&db).map_err(|_| stranger())?;
    if maker == i64::from(APPLICATION_ID) && version > schema.version() {
        bail!(Refused(format!(
            "a newer Antiphon made this backup (schema {version}; this one knows {}); upgrade \
             this one, then restore it",
            schema.version()
        )));
    }
    let files = unpack(&db).map_err(|_| stranger())?;
    ensure!(schema.describes(&db)?, stranger());
    ensure!(!db.prepare("PRAGMA foreign_key_check")?.exists([])?, damaged());
    schema.upgrade(&mut db)?;
    // Only pages of the live database's size can be copied into it.
    db.execute_batch("PRAGMA page_size = 4096; PRAGMA auto_vacuum = INCREMENTAL; VACUUM")?;
    Ok(Checked { db, files, _file: file })
}

fn stranger() -> Refused {
    Refused("this is not an Antiphon backup; give a file that `antiphon backup` wrote".into())
}

fn damaged() -> Refused {
    Refused("this backup is damaged or cut short; copy it again, or use another".into())
}
