//! What `antiphon doctor` says of the disk and the database. Nothing here changes either.

use std::path::Path;

use antiphon_disk::space;
use antiphon_proto::{StorageCheck, storage_check::Verdict};
use anyhow::{Context, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::{
    connection::DATABASE,
    damage::{
        advice::advise,
        finding::{Depth, before_opening, flaw, missing_or_empty, read_only},
        wreck,
    },
    lock::Lock,
    schema::{self, Schema},
    snapshots::Snapshots,
    store::Store,
};

const MB: u64 = 1_000_000;
/// Beyond what a restore needs, which is two copies of the database.
const SPARE: u64 = 50 * MB;

impl Store {
    pub async fn check_up(&self) -> Vec<StorageCheck> {
        let home = &self.condition.home;
        checks(home, self.examine().await.map(|()| sound(home)))
    }
}

/// Whether or not an orchestrator is using the home.
pub fn check_home(home: &Path) -> Vec<StorageCheck> {
    checks(home, check_database(home))
}

/// The error is for a disk that is full or nearly full.
pub fn check_disk(home: &Path) -> anyhow::Result<String> {
    let existing = home.ancestors().find(|folder| folder.exists()).unwrap_or(".".as_ref());
    let Some(disk) = space(existing) else { return Ok("its size is not known".into()) };
    judge_disk(home, disk.free, length(home))
}

/// Finds what has to be found before SQLite opens the files.
pub fn ensure_no_plain_damage(home: &Path) -> anyhow::Result<()> {
    let found = Lock::if_idle(home, || before_opening(home));
    let found = found.unwrap_or_else(|| missing_or_empty(home));
    let found = found.with_context(|| format!("cannot read the database in {}", home.display()))?;
    report(home, found)
}

fn checks(home: &Path, database: anyhow::Result<String>) -> Vec<StorageCheck> {
    let check = |name: &str, verdict: Verdict, detail| StorageCheck {
        name: name.into(),
        verdict: verdict.into(),
        detail,
    };
    let judged = [("disk", check_disk(home)), ("database", database)];
    let mut checks = Vec::from(judged.map(|(name, outcome)| match outcome {
        Ok(detail) => check(name, Verdict::Passed, detail),
        Err(error) => check(name, Verdict::Failed, format!("{error:#}")),
    }));
    let wrecks = home.join(wreck::FOLDER);
    if wrecks.read_dir().is_ok_and(|mut folders| folders.next().is_some()) {
        let detail = format!(
            "{} holds what was set aside, which deletion does not reach; remove it once you want \
             nothing from it",
            wrecks.display()
        );
        checks.push(check("damaged files", Verdict::Note, detail));
    }
    checks
}

fn check_database(home: &Path) -> anyhow::Result<String> {
    ensure_no_plain_damage(home)?;
    let path = home.join(DATABASE);
    if !path.exists() {
        return Ok("none yet; the first start makes it".into());
    }
    let unreadable =
        || format!("cannot read {}; make room, or run this as its owner", path.display());
    let db = read_even_if_full(&path).with_context(unreadable)?;
    report(home, flaw(&db, Schema::CURRENT, Depth::EveryPage).with_context(unreadable)?)?;
    ensure!(
        schema::version(&db)? <= Schema::CURRENT.version(),
        "a newer Antiphon wrote {}; upgrade this one",
        path.display()
    );
    // An orchestrator that has met damage stores nothing more, whatever the file is like now.
    match wreck::noted(home).filter(|_| Lock::if_idle(home, || ()).is_none()) {
        Some(account) => Err(advise(home, &account).into()),
        None => Ok(sound(home)),
    }
}

/// A reader needs room for the log's index, unless it knows that there is no log.
fn read_even_if_full(path: &Path) -> rusqlite::Result<Connection> {
    let db = read_only(path)?;
    let code = schema::version(&db).err().and_then(|error| error.sqlite_error_code());
    let has_log = path.with_extension("db-wal").metadata().is_ok_and(|log| log.len() > 0);
    if has_log || !matches!(code, Some(ErrorCode::SystemIoFailure | ErrorCode::CannotOpen)) {
        return Ok(db);
    }
    let escaped = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}"));
    let uri = format!("file:{}?immutable=1", String::from_iter(escaped));
    Connection::open_with_flags(uri, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)
}

fn report(home: &Path, found: Option<String>) -> anyhow::Result<()> {
    let Some(found) = found else { return Ok(()) };
    let path = home.join(DATABASE);
    let set_aside = wreck::noted(home).filter(|_| !path.exists());
    Err(advise(home, &set_aside.unwrap_or_else(|| format!("{} {found}", path.display()))).into())
}

fn sound(home: &Path) -> String {
    let newest = match Snapshots::at(home).all().unwrap_or_default().last() {
        Some(newest) => format!("the newest snapshot is {}", newest.display()),
        None => "no snapshot yet".into(),
    };
    format!("sound, {} MB; {newest}", length(home).div_ceil(MB))
}

fn length(home: &Path) -> u64 {
    home.join(DATABASE).metadata().map_or(0, |file| file.len())
}

fn judge_disk(home: &Path, free: u64, database: u64) -> anyhow::Result<String> {
    let wanted = SPARE + 2 * database;
    ensure!(
        free >= wanted,
        "the disk of {} is {}; free {} MB or more there",
        home.display(),
        if free < MB { "full".into() } else { format!("nearly full, with {} MB free", free / MB) },
        (wanted - free).div_ceil(MB)
    );
    Ok(format!("{} MB free", free / MB))
}

#[test]
fn a_disk_is_nearly_full_once_a_restore_would_not_fit() {
    let judged =
        |free, database| judge_disk("/h".as_ref(), free, database).map_err(|e| e.to_string());
    assert_eq!(judged(60 * MB, MB).unwrap(), "60 MB free");
    assert_eq!(judged(4096, 0).unwrap_err(), "the disk of /h is full; free 50 MB or more there");
    let nearly = judged(200 * MB, 100 * MB).unwrap_err();
    assert!(
        nearly.ends_with("nearly full, with 200 MB free; free 50 MB or more there"),
        "{nearly}"
    );
}
