//! One database file and its only writer, shared between turns and long work.
//!
//! A turn waits for whoever holds the connection. So nothing waits for the disk while it holds it,
//! long reads have connections of their own, and long writes go in short steps.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use parking_lot::{Mutex, MutexGuard};
use rusqlite::{Connection, ErrorCode, OpenFlags, config::DbConfig, ffi};

use crate::{
    connection::{flush, prepare},
    room::Room,
    schema,
};

/// How long long work may hold the connection at a time, and the units that it starts with.
#[derive(Clone, Copy)]
struct Pace {
    step: Duration,
    first_units: usize,
}

const LIVE: Pace = Pace { step: Duration::from_millis(5), first_units: 16 };
/// Nobody waits for a snapshot, and each step there waits for the disk.
const ALONE: Pace = Pace { step: Duration::from_secs(1), first_units: MOST_UNITS };
const MOST_UNITS: usize = 4096;
/// The room that a unit is given, on a disk that has little.
const UNIT_BYTES: u64 = 32 << 10;
/// A turn makes several writes in a row, so for this long after one, long work leaves gaps.
const IN_USE_FOR: Duration = Duration::from_millis(50);
const GAP: Duration = Duration::from_millis(10);
/// How long another connection may keep this one waiting.
const PATIENCE: Duration = Duration::from_secs(5);

/// How far one step of long work has got.
pub enum Step {
    Last,
    /// This many units, with more to come.
    Did(usize),
}

impl Step {
    pub fn of(units: usize, is_last: bool) -> Self {
        if is_last { Self::Last } else { Self::Did(units) }
    }
}

pub struct Database {
    path: PathBuf,
    connection: Mutex<Connection>,
    used_at: Mutex<Option<Instant>>,
    pace: Pace,
    is_frozen: AtomicBool,
    pub room: Arc<Room>,
}

impl Database {
    /// The database that conversations use, which is in WAL mode.
    pub fn live(path: PathBuf, db: Connection, room: Arc<Room>) -> rusqlite::Result<Self> {
        let (connection, is_frozen) = (unhurried(db)?.into(), false.into());
        Ok(Self { path, connection, used_at: None.into(), pace: LIVE, is_frozen, room })
    }

    /// Stops every write to the files, checkpoints included.
    pub fn freeze(&self) {
        self.is_frozen.store(true, Ordering::SeqCst);
        // It fails only if the connection cannot write anyway.
        let _ = freeze(&self.lock());
    }

    /// Closes the connection, and goes on with the one that `reopen` gives.
    pub fn replace(
        &self,
        reopen: impl FnOnce() -> anyhow::Result<Connection>,
    ) -> anyhow::Result<()> {
        let mut db = self.lock();
        *db = Connection::open_in_memory()?;
        *db = unhurried(reopen()?)?;
        self.is_frozen.store(false, Ordering::SeqCst);
        Ok(())
    }

    pub fn snapshot(path: &Path, room: Arc<Room>) -> rusqlite::Result<Self> {
        let db = connect(path)?;
        // A commit is the removal of a journal, which only this level syncs.
        db.pragma_update(None, "synchronous", "EXTRA")?;
        let (path, connection) = (path.into(), db.into());
        Ok(Self {
            path,
            connection,
            used_at: None.into(),
            pace: ALONE,
            is_frozen: false.into(),
            room,
        })
    }

    /// For short work.
    pub fn lock(&self) -> MutexGuard<'_, Connection> {
        *self.used_at.lock() = Some(Instant::now());
        self.connection.lock()
    }

    /// Another connection, whose reading holds up nobody.
    pub fn aside(&self) -> rusqlite::Result<Connection> {
        // SQLite would take an emptied file for a new database, and delete its log.
        if self.path.metadata().is_ok_and(|file| file.len() == 0) {
            return Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), None));
        }
        let db = connect(&self.path)?;
        if self.is_frozen.load(Ordering::SeqCst) {
            freeze(&db)?;
        }
        Ok(db)
    }

    /// A number that grows with every write.
    pub fn changes(&self) -> u64 {
        self.connection.lock().total_changes()
    }

    /// Runs short work, and waits for the disk once it has let go of the connection.
    pub fn commit<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let done = work(&mut self.lock())?;
        self.sync().map(|()| done)
    }

    /// Returns once every commit so far is on the disk.
    pub fn sync(&self) -> anyhow::Result<()> {
        // SQLite keeps no lock on the log's file, so closing it here drops none.
        match File::open(self.log()).and_then(|log| log.sync_data()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            synced => synced.context("the disk did not take the change"),
        }
    }

    /// Whether the log is longer than that many times its limit.
    pub fn log_is_over(&self, times: u64) -> bool {
        self.log_bytes() > times * self.room.log_limit()
    }

    /// Moves the log into the database's own file, and empties it unless somebody is reading.
    pub fn checkpoint(&self) -> rusqlite::Result<bool> {
        if self.is_frozen.load(Ordering::SeqCst) {
            return Ok(false);
        }
        match self.move_log() {
            Err(error) if is_full(&error) => self.room.with_all(|| self.move_log()),
            moved => moved,
        }
    }

    fn move_log(&self) -> rusqlite::Result<bool> {
        // This does the copying and the waiting, but for what is written meanwhile.
        self.aside()?.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?;
        let db = self.connection.lock();
        db.busy_timeout(Duration::ZERO)?;
        let emptied = flush(&db);
        db.busy_timeout(PATIENCE)?;
        if emptied == Ok(true) && self.log().exists() {
            // The first write to an empty log waits for the disk, so let that not be a turn's.
            let _ = db.pragma_update(None, "user_version", schema::version(&db)?);
        }
        emptied
    }

    /// Returns once no earlier state of any page is left in the log.
    pub fn empty_log(&self) -> anyhow::Result<()> {
        let began = Instant::now();
        while !self.checkpoint()? {
            ensure!(
                began.elapsed() < PATIENCE,
                "a backup or another program is reading the database; let it end, and delete again"
            );
            sleep(GAP);
        }
        Ok(())
    }

    /// Runs work that must succeed on a full disk.
    pub fn with_reserve<T>(&self, work: impl FnOnce() -> T) -> T {
        let loan = self.room.lend();
        let outcome = work();
        if loan.is_drawn {
            // The log holds what was borrowed.
            let _ = self.checkpoint();
        }
        outcome
    }

    /// Runs `work` in one short transaction after another, until it says that it is done. It is told
    /// how many units are committed, and how many more it may do. Call this [`Self::with_reserve`].
    pub fn in_steps(
        &self,
        mut work: impl FnMut(&Connection, usize, usize) -> rusqlite::Result<Step>,
    ) -> rusqlite::Result<()> {
        let (mut done, mut units, mut most) = (0, self.pace.first_units, MOST_UNITS);
        let mut take_step = |done, units| {
            let mut db = self.connection.lock();
            let began = Instant::now();
            let stepped = db.transaction().and_then(|step| {
                let did = work(&step, done, units)?;
                step.commit().map(|()| (did, began.elapsed()))
            });
            MutexGuard::unlock_fair(db);
            stepped
        };
        loop {
            units = units.min((self.room.free() / UNIT_BYTES).max(1) as usize);
            let mut stepped = take_step(done, units);
            if units == 1 && stepped.as_ref().is_err_and(is_full) {
                // With the log empty, the least step can have what was held back for it.
                self.checkpoint()?;
                stepped = self.room.with_all(|| {
                    let stepped = take_step(done, units);
                    self.checkpoint().and(stepped)
                });
            }
            match stepped {
                Ok((Step::Last, _)) => return Ok(()),
                Ok((Step::Did(did), took)) => {
                    done += did;
                    let fitting = did as f64 * self.pace.step.div_duration_f64(took);
                    units = (fitting as usize).clamp(1, most.min(2 * units));
                }
                Err(error) if units > 1 && is_full(&error) => {
                    self.room.draw();
                    self.checkpoint()?;
                    most = units / 2;
                    units = most;
                }
                Err(error) => return Err(error),
            }
            if self.log_is_over(2) || self.log_bytes() > self.room.free() {
                self.checkpoint()?;
            }
            if self.used_at.lock().is_some_and(|at| at.elapsed() < IN_USE_FOR) {
                sleep(GAP);
            }
        }
    }

    /// Does `work` for each of `all`, [`Self::in_steps`].
    pub fn for_each<T>(
        &self,
        all: &[T],
        mut work: impl FnMut(&Connection, &T) -> rusqlite::Result<()>,
    ) -> rusqlite::Result<()> {
        self.in_steps(|db, done, units| {
            let (began, mut did) = (Instant::now(), 0);
            for one in all[done..].iter().take(units) {
                work(db, one)?;
                did += 1;
                if began.elapsed() > self.pace.step {
                    break;
                }
            }
            Ok(Step::of(did, done + did == all.len()))
        })
    }

    fn log_bytes(&self) -> u64 {
        self.log().metadata().map_or(0, |log| log.len())
    }

    fn log(&self) -> PathBuf {
        self.path.with_extension("db-wal")
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    prepare(&db).map(|()| db)
}

/// Otherwise whichever commit filled the log would wait for the disk.
fn unhurried(db: Connection) -> rusqlite::Result<Connection> {
    db.pragma_update(None, "wal_autocheckpoint", 0).map(|()| db)
}

fn freeze(db: &Connection) -> rusqlite::Result<()> {
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    db.execute_batch("PRAGMA query_only = ON")
}

fn is_full(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DiskFull)
}
