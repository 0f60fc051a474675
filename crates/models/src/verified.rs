//! Which files are known to have their SHA-256, so that only one that has changed is read again.

use std::{
    fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use crate::{
    Result, Store,
    download::{has_sha256, hex, size_of},
};

/// In the model folder, with a stamp for each file.
const STAMPS: &str = ".verified";
/// A file's times advance in steps of up to half of this, and a write within one leaves no trace.
const CLOCK_STEP: Duration = Duration::from_millis(20);
const WORTH_MENTIONING_BYTES: u64 = 256 << 20;

/// Stamps that could be written nowhere.
static UNSAVED: Mutex<Vec<String>> = Mutex::new(Vec::new());

tokio::task_local! {
    static THOROUGH: ();
}

/// Runs `work` with every store in it reading each file again, which finds what a failing disk has
/// changed without a trace.
pub async fn thorough<T>(work: impl Future<Output = T>) -> T {
    THOROUGH.scope((), work).await
}

impl Store {
    /// Whether `file` has this SHA-256.
    pub(crate) async fn is_sound(&self, file: &Path, sha256: &str) -> Result<bool> {
        let is_thorough = THOROUGH.try_with(|()| ()).is_ok();
        if !is_thorough && stamp(file, sha256).is_some_and(|now| self.knows(file, &now)) {
            return Ok(true);
        }
        if !is_thorough && size_of(file) >= Some(WORTH_MENTIONING_BYTES) {
            tracing::info!("verifying {}, which is new here or has changed", file.display());
        }
        let before = settled_stamp(file, sha256).await;
        let is_sound = has_sha256(file, sha256).await?;
        match before {
            Some(stamp) if is_sound => self.keep(file, stamp),
            _ => self.places(file).for_each(|place| _ = fs::remove_file(place)),
        }
        Ok(is_sound)
    }

    /// For a file that was hashed as it was made.
    pub(crate) async fn vouch_for(&self, file: &Path, sha256: &str) {
        if let Some(stamp) = settled_stamp(file, sha256).await {
            self.keep(file, stamp);
        }
    }

    fn knows(&self, file: &Path, stamp: &str) -> bool {
        let holds_it = |place| fs::read(place).is_ok_and(|kept| kept == stamp.as_bytes());
        self.places(file).any(holds_it) || UNSAVED.lock().iter().any(|kept| kept == stamp)
    }

    /// A stamp that is lost or torn costs only one more reading.
    fn keep(&self, file: &Path, stamp: String) {
        let takes_it = |place: PathBuf| {
            place.parent().is_some_and(|folder| fs::create_dir_all(folder).is_ok())
                && fs::write(place, &stamp).is_ok()
        };
        if !self.knows(file, &stamp) && !self.places(file).any(takes_it) {
            UNSAVED.lock().push(stamp);
        }
    }

    /// Where the stamp of `file` may be. The second is for a model folder that is read-only.
    fn places(&self, file: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.into());
        let name = hex(&Sha256::digest(file.as_os_str().as_encoded_bytes())[..16]);
        let folders = [Some(self.dir.join(STAMPS)), self.spare_stamps.clone()];
        folders.into_iter().flatten().map(move |folder| folder.join(&name))
    }
}

/// No program can set a file's change time back, and a copy has another inode.
fn stamp(file: &Path, sha256: &str) -> Option<String> {
    let it = fs::metadata(file).ok()?;
    let times = [it.mtime(), it.mtime_nsec(), it.ctime(), it.ctime_nsec()];
    Some(format!("{sha256} {} {} {times:?}\n", it.len(), it.ino()))
}

/// One that any later write will outdate.
async fn settled_stamp(file: &Path, sha256: &str) -> Option<String> {
    let it = fs::metadata(file).ok()?;
    let changed = Duration::new(it.ctime().try_into().unwrap_or(0), it.ctime_nsec() as u32);
    let age = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().saturating_sub(changed);
    tokio::time::sleep(CLOCK_STEP.saturating_sub(age)).await;
    stamp(file, sha256)
}
