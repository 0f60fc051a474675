//! One writer a folder, across processes. The system frees the lock of one that dies.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    time::{Duration, Instant},
};

use crate::{Error, Result};

const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// How long the holder may leave the folder unchanged. Its own retries give up sooner.
const PATIENCE: Duration = Duration::from_secs(600);

/// Creates `folder` and holds it until the returned file is dropped.
pub(crate) async fn lock(folder: &Path) -> Result<File> {
    let disk = Error::disk(folder);
    fs::create_dir_all(folder).map_err(&disk)?;
    let file = File::create(folder.join(".lock")).map_err(&disk)?;
    let (mut bytes, mut changed) = (None, Instant::now());
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(cause)) => return Err(disk(cause)),
            Err(TryLockError::WouldBlock) => {}
        }
        if bytes.is_none() {
            tracing::info!(folder = %folder.display(), "waiting for another download to finish");
        }
        let files = fs::read_dir(folder).map_err(&disk)?.flatten();
        let now: u64 = files.flat_map(|entry| entry.metadata()).map(|file| file.len()).sum();
        if bytes.replace(now) != Some(now) {
            changed = Instant::now();
        } else if changed.elapsed() > PATIENCE {
            return Err(Error::Busy(folder.to_owned()));
        }
        tokio::time::sleep(POLL_INTERVAL).await;
    }
}
