//! Opening a home's database: a new one, a sound one, an older one or a damaged one.

use std::{
    fs::{self, File},
    os::unix::fs::OpenOptionsExt,
    path::Path,
    sync::Arc,
};

use antiphon_disk::{create_folder, sync_folder_of};
use anyhow::{anyhow, ensure};
use rusqlite::Connection;

use crate::{
    connection::{DATABASE, prepare},
    damage::{
        Condition, Damaged,
        advice::advise,
        finding::{Depth, before_opening, flaw, has_had_database, is_corruption, read_only},
        log::{self, Log},
        wreck,
    },
    database::Database,
    devices::{Roster, strike_from},
    erase::{Eraser, make_shrinkable},
    keeper::Keeper,
    lock::{InUse, Lock},
    refused::Refused,
    room::Room,
    schema::{self, APPLICATION_ID, Schema},
    snapshots::{self, Snapshots},
    store::Store,
};

/// A larger database would hold up the start, so its pages are read afterwards.
const READ_AT_START: u64 = if cfg!(test) { 1 << 20 } else { 32 << 20 };
const UNFINISHED: &str = "antiphon.db-unfinished";

enum Found {
    Sound(Connection, Roster),
    Damage(String),
}

impl Store {
    /// A database that is damaged is set aside, and the error is [`Damaged`].
    pub fn open(home: &Path) -> anyhow::Result<Self> {
        Self::open_as(home, Schema::CURRENT)
    }

    /// Where [`Store::open`] would find damage, this gives a store that is good only for restoring.
    pub fn open_to_restore(home: &Path) -> anyhow::Result<Self> {
        open(home, Schema::CURRENT)
    }

    pub(crate) fn open_as(home: &Path, schema: Schema) -> anyhow::Result<Self> {
        let store = open(home, schema)?;
        store.damage().map_or(Ok(store), |damaged| Err(damaged.into()))
    }

    /// Whether opening it may have left pages unread, for [`Store::examine`].
    pub fn is_large(&self) -> bool {
        is_large(&self.condition.home)
    }
}

fn open(home: &Path, schema: Schema) -> anyhow::Result<Store> {
    let open = || {
        create_folder(home, 0o700)?;
        let lock = Lock::take(home)?;
        let room = Arc::new(Room::of(home));
        // Opening writes, and a full disk must not keep anyone from making room.
        let _loan = room.lend();
        let _ = fs::remove_file(home.join(UNFINISHED));
        if !has_had_database(home) {
            let blank = Connection::open_in_memory()?;
            blank.pragma_update(None, "application_id", APPLICATION_ID)?;
            install(home, &blank)?;
        }
        let snapshots = Snapshots::open(home)?;
        let (db, roster, damage) = match take_up_if_sound(home, schema, &snapshots)? {
            Found::Sound(db, roster) => (db, roster, None),
            Found::Damage(found) => {
                let (roster, damaged) = give_up(home, schema, &snapshots, &found)?;
                (Connection::open_in_memory()?, roster, Some(damaged))
            }
        };
        let database = Arc::new(Database::live(home.join(DATABASE), db, room.clone())?);
        let eraser = Arc::new(Eraser::new(database.clone(), snapshots.clone()));
        strike_from(&snapshots, &roster.known(), &database);
        if damage.is_none() {
            eraser.resume();
            // It syncs what a killed process left. If it fails, the keeper's next one says why.
            if database.checkpoint() == Ok(true) {
                let _ = lock.note_this_boot();
            }
        }
        Ok(Store {
            condition: Condition::new(home, database.clone(), schema, damage).into(),
            _keeper: Keeper::start(database.clone())?,
            database,
            eraser,
            schema,
            snapshots,
            upkeep: Arc::default(),
            roster: roster.into(),
            list_changes: Default::default(),
            _lock: lock,
        })
    };
    open().map_err(|error: anyhow::Error| {
        if error.is::<Refused>() || error.is::<InUse>() {
            return error;
        }
        // Another home would abandon what this one holds.
        let fix = match has_had_database(home) {
            true => "make room there, and let this user write to its files",
            false => "set ANTIPHON_HOME to a usable folder",
        };
        anyhow!("cannot keep state in {} ({error:#}); {fix}", home.display())
    })
}

fn take_up_if_sound(home: &Path, schema: Schema, snapshots: &Snapshots) -> anyhow::Result<Found> {
    if let Some(found) = find_damage(home, schema)? {
        return Ok(Found::Damage(found));
    }
    take_up(home, schema, snapshots).map(|(db, roster)| Found::Sound(db, roster)).or_else(|error| {
        // Taking it up reads some of the pages that were left for later.
        if !error.downcast_ref().is_some_and(is_corruption) {
            return Err(error);
        }
        let found = flaw(&read_only(&home.join(DATABASE))?, schema, Depth::EveryPage)?;
        found.map(Found::Damage).ok_or(error)
    })
}

fn find_damage(home: &Path, schema: Schema) -> anyhow::Result<Option<String>> {
    if let Some(found) = before_opening(home)? {
        return Ok(Some(found));
    }
    let path = home.join(DATABASE);
    let is_torn = log::inspect(&path)? == Log::Torn;
    if is_torn {
        let copy = wreck::copy_log(home).map(|copy| format!("; {} is a copy", copy.display()));
        tracing::warn!(
            "the last changes to {} are lost from its log, as after a power cut{}",
            path.display(),
            copy.unwrap_or_default()
        );
    }
    let db = read_only(&path)?;
    // An upgrade rewrites pages, so it must not begin on a damaged file.
    let is_current = schema::version(&db) == Ok(schema.version());
    let can_wait = is_large(home) && is_current && !is_torn && wreck::noted(home).is_none();
    Ok(flaw(&db, schema, if can_wait { Depth::Outline } else { Depth::EveryPage })?)
}

fn is_large(home: &Path) -> bool {
    home.join(DATABASE).metadata().is_ok_and(|file| file.len() > READ_AT_START)
}

/// Readies a sound database for use.
fn take_up(
    home: &Path,
    schema: Schema,
    snapshots: &Snapshots,
) -> anyhow::Result<(Connection, Roster)> {
    let path = home.join(DATABASE);
    let version = schema::version(&read_only(&path)?)?;
    ensure!(
        version <= schema.version(),
        Refused(format!(
            "a newer Antiphon wrote {} (schema {version}; this one knows {}); upgrade this one, \
             or put an older file from {} in its place",
            path.display(),
            schema.version(),
            snapshots.folder().display(),
        ))
    );
    let mut db = connect(home)?;
    // The file may be a snapshot that was copied into place.
    snapshots::unpack(&db)?;
    let roster = Roster::open(home, &db)?;
    if (1..schema.version()).contains(&version) {
        let kept = snapshots.take(&db, &format!("schema-{version}"), &Default::default())?;
        tracing::info!("upgrading the database; {} holds it as it was", kept.display());
    }
    schema.upgrade(&mut db)?;
    make_shrinkable(&db);
    if let Err(error) = roster.known().write(&mut db) {
        tracing::warn!("the database's list of devices is out of date: {error}");
    }
    wreck::forget(home);
    Ok((db, roster))
}

/// Sets a damaged database aside. A later start finds it gone, and gives the same account.
fn give_up(
    home: &Path,
    schema: Schema,
    snapshots: &Snapshots,
    found: &str,
) -> anyhow::Result<(Roster, Damaged)> {
    let mut account = format!("{} {found}", home.join(DATABASE).display());
    let is_the_logs = log::inspect(&home.join(DATABASE))? != Log::Whole;
    let folder = wreck::set_aside(home);
    let folder = folder.map_err(|error| anyhow!("{account}, and cannot be set aside: {error}"))?;
    if let Some(folder) = &folder {
        account += &format!("; what is left of it has been moved to {}", folder.display());
        wreck::note(home, &account);
    }
    let remains = folder.as_deref().and_then(wreck::open);
    if let Some(remains) = remains.as_ref().filter(|_| is_the_logs) {
        wreck::salvage(remains, schema, snapshots);
    }
    let roster = Roster::open_without_database(home, remains.as_ref())?;
    let earlier = wreck::noted(home).filter(|_| folder.is_none());
    Ok((roster, advise(home, &earlier.unwrap_or(account))))
}

/// Gives a home that has no database a copy of `from`. The file appears only once it is whole, so
/// an empty one is never a new one.
pub fn install(home: &Path, from: &Connection) -> anyhow::Result<()> {
    let (unfinished, path) = (home.join(UNFINISHED), home.join(DATABASE));
    // SQLite gives its other files this one's mode.
    let file =
        File::options().write(true).create(true).truncate(true).mode(0o600).open(&unfinished)?;
    let mut copy = Connection::open(&unfinished)?;
    copy.execute_batch("PRAGMA journal_mode = OFF")?;
    snapshots::copy(from, &mut copy)?;
    // So that no crash leaves a rollback journal, which a reader could not get past.
    copy.execute_batch("PRAGMA journal_mode = WAL")?;
    drop(copy);
    file.sync_all()?;
    fs::rename(unfinished, &path)?;
    Ok(sync_folder_of(&path)?)
}

pub fn connect(home: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open(home.join(DATABASE))?;
    // A commit survives a killed process without waiting for the disk. `Database::sync` waits.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
    prepare(&db).map(|()| db)
}
