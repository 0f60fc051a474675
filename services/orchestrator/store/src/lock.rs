//! The lock that gives a home to one orchestrator. Its file names the boot in which it was held.

use std::{
    fs::{self, File, TryLockError},
    io,
    os::unix::fs::FileExt,
    path::{Path, PathBuf},
    thread::sleep,
    time::Duration,
};

const LOCK: &str = "antiphon.lock";
/// `antiphon doctor` holds the lock for a moment, as does an orchestrator that fails to start.
const TRIES: u32 = 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(25);

#[derive(Debug, thiserror::Error)]
#[error("another Antiphon is using {0}; stop it, or give this one its own ANTIPHON_HOME")]
pub struct InUse(PathBuf);

pub struct Lock(File);

impl Lock {
    pub fn take(home: &Path) -> anyhow::Result<Self> {
        let file =
            File::options().write(true).create(true).truncate(false).open(home.join(LOCK))?;
        for _ in 0..TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => sleep(BETWEEN_TRIES),
                locked => return Ok(locked.map(|()| Self(file)).map_err(io::Error::from)?),
            }
        }
        Err(InUse(home.into()).into())
    }

    /// Runs `look` unless an orchestrator is using the home, and lets none start meanwhile.
    pub fn if_idle<T>(home: &Path, look: impl FnOnce() -> T) -> Option<T> {
        let file = File::open(home.join(LOCK));
        file.as_ref().map_or(true, |file| file.try_lock_shared().is_ok()).then(look)
    }

    /// Call it once the write-ahead log holds nothing from an earlier boot.
    pub fn note_this_boot(&self) -> io::Result<()> {
        self.0.write_all_at(&this_boot()?, 0)
    }
}

/// If so, no power cut explains a log that has lost something.
pub fn was_held_in_this_boot(home: &Path) -> bool {
    this_boot().is_ok_and(|boot| fs::read(home.join(LOCK)).is_ok_and(|noted| noted == boot))
}

fn this_boot() -> io::Result<Vec<u8>> {
    fs::read("/proc/sys/kernel/random/boot_id")
}
