//! Deletes what is older than `storage.retention_days`.

use std::{
    num::NonZeroU32,
    time::{Duration, SystemTime},
};

use antiphon_store::Which;
use tokio::time::sleep;

use crate::{lull::lull, records::RecordsService};

const DAY_S: i64 = 24 * 3600;
const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// Returns after the first sweep, so that no conversation starts with what has expired.
pub async fn enforce(records: RecordsService, days: NonZeroU32) {
    sweep(&records, days).await;
    tokio::spawn(async move {
        loop {
            sleep(SWEEP_EVERY).await;
            // A sweep cuts off the replies of the conversations that it changes.
            lull(records.store()).await;
            sweep(&records, days).await;
        }
    });
}

async fn sweep(records: &RecordsService, days: NonZeroU32) {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64;
    match records.erase(Which::Before(now - i64::from(days.get()) * DAY_S)).await {
        Ok(0) => {}
        Ok(count) => {
            tracing::info!("deleted turns over {days} days old from {count} conversations")
        }
        Err(status) => tracing::error!("old turns were not deleted: {}", status.message()),
    }
}
