//! A database that is damaged, emptied or gone: noticing it, keeping it, and saying what to do.

pub mod advice;
pub mod finding;
pub mod log;
pub mod wreck;

use std::{
    fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    sync::Arc,
};

use antiphon_telemetry::meter;
use parking_lot::Mutex;

pub use self::advice::Damaged;
use self::finding::{Depth, flaw, has_had_database, is_corruption, missing_or_empty};
use crate::{
    connection::{DATABASE, size},
    database::Database,
    schema::Schema,
    snapshots::Snapshots,
    store::Store,
};

const DAMAGED: &str = "database_damaged";

/// Whether the open database is known to be damaged. Call nothing here while holding its connection.
pub struct Condition {
    pub home: PathBuf,
    database: Arc<Database>,
    schema: Schema,
    damage: Mutex<Option<Damaged>>,
    /// The file's inode and length, when it was last seen.
    seen: Mutex<Option<(u64, u64)>>,
}

impl Condition {
    pub fn new(
        home: &Path,
        database: Arc<Database>,
        schema: Schema,
        damage: Option<Damaged>,
    ) -> Self {
        let seen = Mutex::new(identify(home));
        Self { home: home.into(), database, schema, damage: damage.into(), seen }
    }

    pub fn ensure_sound(&self) -> Result<(), Damaged> {
        self.damage.lock().clone().map_or(Ok(()), Err)
    }

    /// A sound database has taken the damaged one's place.
    pub fn mended(&self) {
        wreck::forget(&self.home);
        *self.seen.lock() = identify(&self.home);
        *self.damage.lock() = None;
        meter::level(DAMAGED, 0);
    }

    /// Replaces an error that damage has caused with the account of that damage.
    pub fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        let Some(cause) = error.downcast_ref::<rusqlite::Error>() else { return error };
        // The error may be a snapshot's, so it only gives cause to look.
        let _ = if is_corruption(cause) { self.examine() } else { self.check_file().map(drop) };
        self.ensure_sound().map_or_else(Into::into, |()| error)
    }

    /// Reads every page. The error is [`Damaged`] if it finds damage.
    pub fn examine(&self) -> anyhow::Result<()> {
        self.check_file()?;
        let found = self.database.aside().and_then(|db| flaw(&db, self.schema, Depth::EveryPage));
        let found = found.or_else(|error| finding::as_flaw(error).map(Some))?;
        found.map_or(Ok(()), |found| Err(self.condemn(&found).into()))
    }

    /// Finds a file that was deleted, emptied or replaced, which SQLite would go on writing to.
    /// Returns whether it has shrunk by more than the database has.
    fn check_file(&self) -> anyhow::Result<bool> {
        self.ensure_sound()?;
        let (mut found, now) = (missing_or_empty(&self.home)?, identify(&self.home));
        let before = std::mem::replace(&mut *self.seen.lock(), now);
        let ((inode, length), (old_inode, old_length)) = now.zip(before).unwrap_or_default();
        if inode != old_inode {
            found = Some("was replaced while it was in use".into());
        }
        // The whole home has been removed, and nothing of it should come back unasked.
        if now.is_none() && found.is_none() {
            return Err(self.condemn("is missing, with the rest of its home").into());
        }
        if let Some(found) = found {
            // The file that is open is whole, unless it was emptied.
            if now.is_none() || inode != old_inode {
                wreck::salvage(&self.database.lock(), self.schema, &Snapshots::at(&self.home));
            }
            return Err(self.condemn(&found).into());
        }
        Ok(length < old_length && !size(&self.database.lock()).is_ok_and(|size| size <= length))
    }

    /// Nothing more is written: it could spread the damage, and a restore would lose it.
    fn condemn(&self, found: &str) -> Damaged {
        self.database.freeze();
        meter::level(DAMAGED, 1);
        let condemn = || {
            let account = format!("{} {found}", self.home.join(DATABASE).display());
            if has_had_database(&self.home) {
                wreck::note(&self.home, &account);
            }
            let damaged =
                advice::advise(&self.home, &format!("{account}, so nothing is being stored"));
            tracing::error!("{damaged}");
            damaged
        };
        self.damage.lock().get_or_insert_with(condemn).clone()
    }
}

impl Store {
    /// The damage that has been found, with its fix.
    pub fn damage(&self) -> Option<Damaged> {
        self.condition.ensure_sound().err()
    }

    /// Reads every page, and holds up no turn. The error is [`Damaged`] if it finds damage.
    pub async fn examine(&self) -> anyhow::Result<()> {
        let (condition, _turn) = (self.condition.clone(), self.upkeep.lock().await);
        self.blocking(move |_| condition.examine()).await
    }

    /// Looks at the file from outside, which is quick, and reads it only if it seems to be cut.
    pub async fn glance(&self) -> anyhow::Result<()> {
        let condition = self.condition.clone();
        self.blocking(move |_| if condition.check_file()? { condition.examine() } else { Ok(()) })
            .await
    }
}

/// It does not open the file, since closing it would drop SQLite's locks.
fn identify(home: &Path) -> Option<(u64, u64)> {
    fs::metadata(home.join(DATABASE)).ok().map(|file| (file.ino(), file.len()))
}
