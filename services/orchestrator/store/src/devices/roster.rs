//! The home's own record of devices, which outlasts any database.
//!
//! It is a folder with a file for each token, and revoking empties the file. So revoking needs no
//! room on the disk, and a file that is damaged lets nobody in.

use std::{
    fs::{self, File},
    io,
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
};

use antiphon_disk::{create_folder, sync_folder_of};
use anyhow::Context;
use parking_lot::{Mutex, MutexGuard};
use rusqlite::Connection;

use super::known::{Device, Known, UNRECORDED};

const FOLDER: &str = "devices";
const PREFIX: &str = "token-";

pub struct Roster {
    folder: PathBuf,
    known: Mutex<Known>,
    turn: Mutex<()>,
}

impl Roster {
    /// Beside a sound database that has not been migrated yet. That may be one that was copied into
    /// place, or that an older Antiphon has used, so it counts for no more than a backup.
    pub fn open(home: &Path, db: &Connection) -> anyhow::Result<Self> {
        let (stored, is_unrecorded) = (Known::read(db)?, Known::is_unrecorded_in(db)?);
        let roster = Self::open_or_start(home, || vouched(stored.clone(), is_unrecorded))?;
        let mut known = roster.known();
        // An older Antiphon revokes a device by deleting its row.
        for device in roster.known().paired.iter().filter(|_| is_unrecorded) {
            if stored.find(&device.hash).is_none() {
                tracing::warn!("{:?} is not in this older database; pair it again", device.name);
                known.revoke(&device.hash);
            }
        }
        let (merged, fates) = known.merged(&stored, false);
        for fate in fates.iter().filter(|fate| fate.fate != "kept") {
            tracing::warn!("the database lists the device {:?}. {}", fate.name, fate.note);
        }
        roster.save(merged).map(|()| roster)
    }

    /// In a home whose database is lost. If it has no roster yet, what can still be read of `wreck`
    /// starts one.
    pub fn open_without_database(home: &Path, wreck: Option<&Connection>) -> anyhow::Result<Self> {
        Self::open_or_start(home, || {
            let read = |db| Some(vouched(Known::read(db).ok()?, Known::is_unrecorded_in(db).ok()?));
            let mut known = wreck.and_then(read).unwrap_or_default();
            known.revoked.insert(UNRECORDED.into());
            known
        })
    }

    pub fn is_in(home: &Path) -> bool {
        home.join(FOLDER).exists()
    }

    pub fn known(&self) -> Known {
        self.known.lock().clone()
    }

    /// Held from reading what is known to saving it.
    pub fn turn(&self) -> MutexGuard<'_, ()> {
        self.turn.lock()
    }

    pub fn save(&self, known: Known) -> anyhow::Result<()> {
        let saved = write(&self.folder, &self.known(), &known);
        saved.with_context(|| format!("cannot write in {}", self.folder.display()))?;
        *self.known.lock() = known;
        Ok(())
    }

    fn open_or_start(home: &Path, first: impl FnOnce() -> Known) -> anyhow::Result<Self> {
        let folder = home.join(FOLDER);
        let open = || {
            if !folder.exists() {
                // Half a roster would turn devices away.
                let unfinished = folder.with_extension("new");
                let _ = fs::remove_dir_all(&unfinished);
                create_folder(&unfinished, 0o700)?;
                write(&unfinished, &Known::default(), &first())?;
                fs::rename(unfinished, &folder)?;
                sync_folder_of(&folder)?;
            }
            read(&folder)
        };
        let known = open().with_context(|| format!("cannot use {}", folder.display()))?;
        Ok(Self { folder, known: known.into(), turn: Mutex::default() })
    }
}

/// The devices of a home's own database were paired when the record began.
fn vouched(mut known: Known, is_unrecorded: bool) -> Known {
    known.paired.iter_mut().for_each(|device| device.is_doubtful &= !is_unrecorded);
    known
}

fn read(folder: &Path) -> io::Result<Known> {
    let mut known = Known::default();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let Some(hash) = entry.file_name().to_str().and_then(hash_in) else { continue };
        match serde_json::from_slice(&fs::read(entry.path())?) {
            Ok(device) => known.paired.push(Device { hash, ..device }),
            Err(_) => known.revoke(&hash),
        }
    }
    known.paired.sort_by(|a, b| (a.paired_ms, &a.name).cmp(&(b.paired_ms, &b.name)));
    Ok(known)
}

/// Takes away first, so that an interruption lets nobody in.
fn write(folder: &Path, before: &Known, after: &Known) -> io::Result<()> {
    let file = |hash: &[u8]| {
        let digits = String::from_iter(hash.iter().map(|byte| format!("{byte:02x}")));
        folder.join(format!("{PREFIX}{digits}"))
    };
    for path in after.revoked.difference(&before.revoked).map(|hash| file(hash)) {
        File::options()
            .write(true)
            .create(true)
            .truncate(true)
            .mode(0o600)
            .open(&path)?
            .sync_all()?;
        sync_folder_of(&path)?;
    }
    for Device { hash, .. } in &before.paired {
        if after.find(hash).is_none() && !after.revoked.contains(hash) {
            fs::remove_file(file(hash)).and_then(|()| sync_folder_of(&file(hash)))?;
        }
    }
    for device in after.paired.iter().filter(|device| !before.paired.contains(device)) {
        antiphon_disk::write(&file(&device.hash), &serde_json::to_vec(device)?, 0o600)?;
    }
    Ok(())
}

fn hash_in(name: &str) -> Option<Vec<u8>> {
    let pairs = name.strip_prefix(PREFIX)?.as_bytes().chunks(2);
    pairs.map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok()).collect()
}
