//! Copies of the database. A snapshot and a backup are the same kind of file: the database, with
//! one more table for the gateway's files.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
};

use antiphon_disk::{create_folder, sync_folder_of};
use anyhow::ensure;
use bytes::Bytes;
use rusqlite::{
    Connection,
    backup::{Backup, StepResult},
    params,
};
use tempfile::NamedTempFile;

const KEPT: usize = 5;
const UNFINISHED: &str = "unfinished-";

pub type Files = HashMap<String, Bytes>;

#[derive(Clone)]
pub struct Snapshots {
    folder: PathBuf,
}

impl Snapshots {
    /// Clears away what a killed process left.
    pub fn open(home: &Path) -> io::Result<Self> {
        let snapshots = Self { folder: home.join("snapshots") };
        create_folder(&snapshots.folder, 0o700)?;
        snapshots.named(UNFINISHED)?.iter().try_for_each(fs::remove_file)?;
        Ok(snapshots)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Oldest first.
    pub fn all(&self) -> io::Result<Vec<PathBuf>> {
        let mut all = self.named("antiphon-")?;
        all.retain(|path| path.extension().is_some_and(|extension| extension == "db"));
        Ok(all)
    }

    /// An empty file that only we can read, and that goes when it is dropped.
    pub fn scratch(&self) -> io::Result<NamedTempFile> {
        create_folder(&self.folder, 0o700)?;
        NamedTempFile::with_prefix_in(UNFINISHED, &self.folder)
    }

    pub fn pack(&self, db: &Connection, files: &Files) -> anyhow::Result<NamedTempFile> {
        let file = self.scratch()?;
        let mut packed = Connection::open(&file)?;
        copy(db, &mut packed)?;
        packed.execute_batch("PRAGMA journal_mode = DELETE")?;
        add_files(&packed, files)?;
        Ok(file)
    }

    /// Keeps `db` as it is now, and drops the oldest snapshots.
    pub fn take(&self, db: &Connection, label: &str, files: &Files) -> anyhow::Result<PathBuf> {
        let now: String = db.query_row("SELECT strftime('%Y%m%d-%H%M%f')", [], |row| row.get(0))?;
        let path = self.folder.join(format!("antiphon-{now}-{label}.db"));
        let packed = self.pack(db, files)?;
        packed.as_file().sync_all()?;
        packed.persist(&path)?;
        sync_folder_of(&path)?;
        let mut older = self.all()?;
        // After the clock is set back, the newest does not sort last.
        older.retain(|other| *other != path);
        older.iter().rev().skip(KEPT - 1).try_for_each(fs::remove_file)?;
        Ok(path)
    }

    fn named(&self, prefix: &str) -> io::Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?.flatten(),
        };
        let named = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
        let mut paths: Vec<_> = named.map(|entry| entry.path()).collect();
        paths.sort();
        Ok(paths)
    }
}

/// Puts the gateway's files into a database, which makes it a backup.
pub fn add_files(db: &Connection, files: &Files) -> rusqlite::Result<()> {
    db.execute_batch(
        "CREATE TABLE IF NOT EXISTS backup_files (name TEXT PRIMARY KEY, content BLOB) STRICT",
    )?;
    for (name, content) in files {
        db.execute("REPLACE INTO backup_files VALUES (?, ?)", params![name, &**content])?;
    }
    Ok(())
}

/// Takes the gateway's files out of a backup, which leaves a plain database.
pub fn unpack(db: &Connection) -> rusqlite::Result<Files> {
    if !db.table_exists(None::<&str>, "backup_files")? {
        return Ok(Files::new());
    }
    let files = (db.prepare("SELECT name, content FROM backup_files")?)
        .query_map([], |row| Ok((row.get(0)?, row.get::<_, Vec<u8>>(1)?.into())))?
        .collect();
    db.execute_batch("DROP TABLE backup_files").and(files)
}

/// One transaction on each side, so `to` is replaced wholly or not at all.
pub fn copy(from: &Connection, to: &mut Connection) -> anyhow::Result<()> {
    let step = Backup::new(from, to)?.step(-1)?;
    ensure!(matches!(step, StepResult::Done), "another program has locked the database");
    Ok(())
}
