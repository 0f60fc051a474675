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
use jiff::{SignedDuration, Timestamp};
use rusqlite::{
    Connection,
    backup::{Backup, StepResult},
    params,
};
use tempfile::NamedTempFile;

const KEPT: usize = 5;
/// Counted apart, so that neither kind pushes the other out.
const DAILY_KEPT: usize = 2;
pub const DAILY: &str = "daily";
const UNFINISHED: &str = "unfinished-";

pub type Files = HashMap<String, Bytes>;

#[derive(Clone)]
pub struct Snapshots {
    folder: PathBuf,
}

impl Snapshots {
    pub fn at(home: &Path) -> Self {
        Self { folder: home.join("snapshots") }
    }

    /// Clears away what a killed process left.
    pub fn open(home: &Path) -> io::Result<Self> {
        let snapshots = Self::at(home);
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
        Ok(self.keep(self.pack(db, files)?, label)?)
    }

    /// Makes a snapshot of what was packed, and drops the oldest of its kind.
    pub fn keep(&self, packed: NamedTempFile, label: &str) -> io::Result<PathBuf> {
        let path = self.path(Timestamp::now(), label);
        packed.as_file().sync_all()?;
        packed.persist(&path)?;
        sync_folder_of(&path)?;
        let mut older = self.all()?;
        // After the clock is set back, the newest does not sort last.
        older.retain(|other| *other != path && is_daily(other) == is_daily(&path));
        let kept = if is_daily(&path) { DAILY_KEPT } else { KEPT };
        older.iter().rev().skip(kept - 1).try_for_each(fs::remove_file)?;
        Ok(path)
    }

    /// Whether the newest is a daily one from the day before `now`. Any other kind holds a state
    /// that has since been replaced.
    pub fn are_fresh(&self, now: Timestamp) -> io::Result<bool> {
        let [from, to] = [now - SignedDuration::from_hours(24), now].map(|at| self.path(at, "~"));
        let newest = self.all()?.into_iter().rfind(|path| *path < to);
        Ok(newest.is_some_and(|newest| is_daily(&newest) && newest > from))
    }

    fn path(&self, at: Timestamp, label: &str) -> PathBuf {
        self.folder.join(format!("antiphon-{}-{label}.db", stamp(at)))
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

/// For a file's name. It is UTC, so that the names sort by age.
pub fn stamp(at: Timestamp) -> String {
    at.strftime("%Y%m%d-%H%M%S%.3f").to_string()
}

fn is_daily(path: &Path) -> bool {
    path.file_stem().is_some_and(|name| name.to_string_lossy().ends_with(DAILY))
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
