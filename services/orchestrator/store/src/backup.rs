//! Backing up and restoring while conversations go on.

use std::{
    fs::File,
    io::{self, Seek},
};

use antiphon_proto::RestoreResponse;
use anyhow::{bail, ensure};
use rusqlite::{Connection, ErrorCode};
use tempfile::NamedTempFile;
use tokio::task::spawn_blocking;

use crate::{
    connection::{prepare, size},
    damage::{
        Damaged,
        finding::{Depth, broken_pages},
        wreck,
    },
    devices::Known,
    opening::{connect, install},
    refused::Refused,
    schema::{self, APPLICATION_ID, Schema},
    snapshots::{Files, copy, unpack},
    store::Store,
    streaming::stream,
};

/// A backup that is sound, and at today's schema.
pub struct Checked {
    db: Connection,
    files: Files,
    devices: Known,
    _file: NamedTempFile,
}

impl Store {
    /// Returns it with its size. The file has no name, so nothing is left of it once it is closed.
    pub async fn back_up(&self, files: Files) -> anyhow::Result<(File, u64)> {
        let (snapshots, _turn) = (self.snapshots.clone(), self.upkeep.lock().await);
        let (condition, roster) = (self.condition.clone(), self.roster.clone());
        self.blocking(move |database| {
            // A copy of a damaged database could not be restored.
            condition.examine()?;
            database.with_reserve(|| {
                // The database's copy of the roster is behind if a full disk kept it from changing.
                let _turn = roster.turn();
                roster.known().write(&mut database.lock())
            })?;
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
        let checked = spawn_blocking(move || check(file, schema)).await?.map_err(|error| {
            match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
                Some(ErrorCode::NotADatabase) => stranger().into(),
                Some(ErrorCode::DatabaseCorrupt) => damaged().into(),
                _ => error,
            }
        })?;
        // Damage that nobody has met yet must be set aside too, and not be copied over.
        match self.examine().await {
            Err(error) if !error.is::<Damaged>() => Err(error),
            _ => Ok(checked),
        }
    }

    /// A backup with nothing in it.
    pub fn blank(&self) -> anyhow::Result<NamedTempFile> {
        let file = self.scratch()?;
        self.schema.upgrade(&mut Connection::open(&file)?).map(|()| file)
    }

    /// What is replaced is kept: as a snapshot that holds `files`, or set aside if it is damaged.
    pub async fn restore(
        &self,
        backup: Checked,
        files: Files,
        keeps_admins: bool,
    ) -> anyhow::Result<RestoreResponse> {
        let (snapshots, turn) = (self.snapshots.clone(), self.upkeep.lock().await);
        let (condition, roster) = (self.condition.clone(), self.roster.clone());
        let restore = self.blocking(move |database| {
            // Named whole, so that its file stays until the copy is done.
            let (mut backup, home, _turn) = (backup, &condition.home, roster.turn());
            let (known, fates) = roster.known().merged(&backup.devices, keeps_admins);
            known.write(&mut backup.db)?;
            let mut restored = RestoreResponse { fates, ..Default::default() };
            if condition.ensure_sound().is_ok() {
                let mut db = database.lock();
                let snapshot = snapshots.take(&db, "before-restore", &files)?;
                restored.snapshot = snapshot.display().to_string();
                copy(&backup.db, &mut db)?;
            } else {
                database.replace(|| {
                    let folder = wreck::set_aside(home)?.or_else(|| wreck::last_folder(home));
                    restored.set_aside = folder.unwrap_or_default().display().to_string();
                    install(home, &backup.db)?;
                    Ok(connect(home)?)
                })?;
                condition.mended();
            }
            // The backup is in place, and what follows may need the room that its copy takes.
            let Checked { db, files, _file, .. } = backup;
            drop((db, _file));
            database.sync()?;
            roster.save(known)?;
            if let Err(error) = database.with_reserve(|| database.checkpoint()) {
                tracing::warn!("the restored database is still in its log: {error}");
            }
            Ok(RestoreResponse { files, ..restored })
        });
        let restored = restore.await?;
        drop(turn);
        self.strike_from_snapshots().await?;
        let conversations = self.conversations(0, "").await?.total;
        Ok(RestoreResponse { conversations, devices: self.devices().await?, ..restored })
    }
}

fn check(file: NamedTempFile, schema: Schema) -> anyhow::Result<Checked> {
    let mut db = Connection::open(&file)?;
    db.execute_batch("PRAGMA trusted_schema = OFF; PRAGMA journal_mode = DELETE")?;
    prepare(&db)?;
    ensure!(broken_pages(&db, Depth::EveryPage)?.is_none(), damaged());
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
    ensure!(version > 0 && schema.is_all_in(&db)?, stranger());
    ensure!(!db.prepare("PRAGMA foreign_key_check")?.exists([])?, damaged());
    let devices = Known::read(&db)?;
    schema.upgrade(&mut db)?;
    crate::delayed::doubt_those_due(&db)?;
    // Only pages of the live database's size can be copied into it.
    db.execute_batch("PRAGMA page_size = 4096; PRAGMA auto_vacuum = INCREMENTAL; VACUUM")?;
    Ok(Checked { db, files, devices, _file: file })
}

fn stranger() -> Refused {
    Refused("this is not an Antiphon backup; give a file that `antiphon backup` wrote".into())
}

fn damaged() -> Refused {
    Refused("this backup is damaged or cut short; copy it again, or use another".into())
}
